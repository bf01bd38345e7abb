"""axe-core, fetched and pinned like the runtime."""

from functools import cache

from game.site.packages import Package

_AXE = Package(
    "axe-core-4.14.1.tgz",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    ("npm", "pack", "axe-core@4.14.1"),
)

_RUN = """async () => {
  for (const animation of document.getAnimations()) animation.finish();
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((at) => `${id} ${at.target} ${at.failureSummary}`));
}"""


@cache
def _source():
    return _AXE.unpack()["axe.min.js"].decode()


def violations(page):
    """What axe finds on the page as it stands, under WCAG 2.2 AA and its own best practices."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_source() + ";0")
    return page.evaluate(_RUN)
