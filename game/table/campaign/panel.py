"""The Campaign panel: the player's rank, the map, and one chapter's stages."""

from game.language import tr, tr_count
from game.player.campaign import CHAPTERS, DEALS, WINS_FOR_RANK, Campaign, Stars, stages_of

from .. import commands as do
from ..markup import Html, button, join, tag
from ..panel_parts import back_to_choices, note, pager
from ..words import facts_line, grade_name, hard_warning
from .chapters import chapter_title, closing_words, star_row, stars_meaning
from .map import campaign_map
from .ranks import rank_name, strap


def campaign_panel(campaign: Campaign, chapter: int) -> Html:
    earlier = tr("Earlier chapter"), do.Chapter(max(chapter - 1, CHAPTERS[0])), chapter > CHAPTERS[0]
    later = tr("Later chapter"), do.Chapter(min(chapter + 1, CHAPTERS[-1])), chapter < CHAPTERS[-1]
    stage, warning = campaign.next_stage, hard_warning(DEALS[stages_of(chapter)[0] - 1].grade)
    legend = (tag("li", star_row(stars), " ", stars_meaning(stars)) for stars in Stars if stars)
    return join(
        back_to_choices(),
        tag(
            "div",
            _rank(campaign),
            campaign_map(campaign, chapter),
            tag(
                "div",
                pager(chapter_title(chapter), earlier, later),
                tag("p", _about(campaign, chapter), class_="note centred"),
                tag("p", warning, class_="note centred") if warning else None,
                tag("ol", (_stage(campaign, each) for each in stages_of(chapter)), class_="stages"),
                button(tr("Play stage {stage}", stage=stage), do.PlayCampaign(stage), class_="primary")
                if stage
                else None,
                tag("ul", legend, class_="note star-legend"),
                class_="stack",
            ),
            class_="stack campaign",
        ),
        tag("details", tag("summary", tr("Ranks")), _ranks(campaign), id="ranks", class_="fold"),
    )


def _rank(campaign: Campaign) -> Html:
    rank, outlook = campaign.rank, ""
    if rank + 1 < len(WINS_FOR_RANK):
        needed = WINS_FOR_RANK[rank + 1] - campaign.wins
        outlook = tr_count(
            "{count} more win to {rank}", "{count} more wins to {rank}", needed, rank=rank_name(rank + 1)
        )
    won = tr("{won} of {all} won", won=campaign.wins, all=len(DEALS))
    words = tag("p", rank_name(rank), class_="headline"), note(facts_line(won, outlook))
    return tag("div", strap(rank), tag("div", words), class_="held-rank")


def _about(campaign: Campaign, chapter: int) -> str:
    if campaign.has_completed(chapter):
        return closing_words(chapter)
    stages = stages_of(chapter)
    won = tr("{won} of {all} won", won=campaign.wins_in(chapter), all=len(stages))
    return facts_line(grade_name(DEALS[stages[0] - 1].grade), won)


def _stage(campaign: Campaign, stage: int) -> Html:
    stars, is_open = campaign.stars.get(stage), stage in campaign.open_stages
    if not (stars or is_open):
        return tag("li", tag("span", stage, class_="to-come"))
    name = tr("Stage {stage}", stage=stage)
    return tag(
        "li",
        button(
            (tag("b", stage), star_row(stars or Stars.TRIED)),
            do.PlayCampaign(stage),
            class_="won" if stars else "tried" if stars is not None else None,
            aria_label=facts_line(name, "" if stars is None else stars_meaning(stars)),
        ),
    )


def _ranks(campaign: Campaign) -> Html:
    held = campaign.rank
    rows = (
        tag(
            "li",
            strap(rank),
            tag("span", rank_name(rank)),
            tag("span", tr_count("{count} win", "{count} wins", wins)),
            class_="held" if rank <= held else None,
            aria_current="true" if rank == held else None,
        )
        for rank, wins in enumerate(WINS_FOR_RANK)
    )
    return tag("ol", rows, class_="ranks")
