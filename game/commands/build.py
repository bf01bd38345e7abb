"""`churchill build` and `python build.py`: write the site to a folder."""

import argparse
from pathlib import Path

from game.commands import play
from game.site.bundle import ONE_FILE, build_site
from game.site.output import check_folder, write_folder
from game.site.server import SiteServer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, default=Path("dist"), metavar="DIR", help="the folder to write (default dist)"
    )
    parser.add_argument("--serve", action="store_true", help="then serve it and open a browser")
    play.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    check_folder(args.out)
    if args.serve:
        with SiteServer(args.port) as server:
            server.files = _build(args)
            play.serve(server, open_browser=not args.no_open)
    else:
        _build(args)
    return 0


def _build(args: argparse.Namespace) -> dict[str, bytes]:
    files = build_site(debug=args.debug)
    write_folder(args.out, files)
    print(f"Built {args.out / 'index.html'} and {args.out / ONE_FILE} ({len(files[ONE_FILE]) / 1e6:.1f} MB)")
    return files
