"""The HTML report, in a real browser."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from generator.core.bundled import BUNDLED_CONTENT
from tests.support.browser import offline_page
from tests.support.cli import run, run_json
from tests.support.race import RACE

pytestmark = pytest.mark.usefixtures("race_installed")

SMALL = ("--games", 400, "--max-rounds", 20, "--jobs", 1, "--report", "report.html")
HOSTILE = "</script><img src=x onerror=alert(1)>{{ 7*7 }}&amp;<!--"


@pytest.fixture
def page(browser):
    with offline_page(browser) as page:
        complaints = []
        page.on("console", lambda message: complaints.append(message.text))
        yield page
    assert not complaints


def visit(page, *arguments):
    result = run_json(*arguments, *SMALL)
    page.goto(Path("report.html").resolve().as_uri())
    return result


def test_the_page_stands_alone_and_shows_the_findings(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    result = visit(page, "simulate", RACE)
    assert len(asked) == 1
    codes = [text.split()[0] for text in page.locator(".finding .code").all_inner_texts()]
    assert codes == [finding["code"] for finding in result["findings"]] != []


def test_charts_are_drawn_to_their_figures(page):
    matchup = visit(page, "simulate", RACE)["matchups"][0]
    seats = page.locator("figure", has_text="Wins by seat").locator("rect.bar")
    first, second = (bar.bounding_box()["width"] for bar in seats.all())
    assert first / second == pytest.approx(matchup["wins"][0] / matchup["wins"][1], rel=0.01)
    lengths = page.locator("figure", has_text="Game length").locator("rect title")
    counts = [re.fullmatch(r"(\d+): (\d+)", text).groups() for text in lengths.all_text_contents()]
    rounds = sum(int(length) * int(games) for length, games in counts)
    assert rounds / 300 == pytest.approx(matchup["mean_rounds"]["value"], abs=1e-3)
    expect(page.locator("figure", has_text="Climbed")).to_contain_text("Short ladder")


def test_a_game_can_be_stepped_through_by_keyboard(page):
    visit(page, "simulate", RACE, "--records", "records")
    replayed = run_json("replay", RACE, "records/runner.txt")
    lines = [step["action"] for step in replayed["steps"]]
    status, token = page.locator("#status"), page.locator(".token").first
    at_start = token.bounding_box()["x"]
    page.keyboard.press("ArrowRight")
    expect(status).to_have_text(f"Step 1 of {len(lines)}. Round 1, seat 2 to play.")
    expect(page.locator("#log .move")).to_have_text([f"1{lines[0]}"])
    assert token.bounding_box()["x"] > at_start
    page.focus("#step")
    page.keyboard.press("End")
    expect(status).to_contain_text(f"Seat {replayed['outcome']['winners'][0]} wins.")
    page.keyboard.press("ArrowLeft")
    expect(status).to_contain_text(f"Step {len(lines) - 1} of")
    page.keyboard.press("Home")
    expect(status).to_contain_text("Step 0 of")
    page.get_by_role("button", name="Play").press("Enter")
    expect(status).to_contain_text("wins.")


def test_a_finding_leads_to_its_game(page):
    visit(page, "simulate", RACE)
    page.locator(".finding", has_text="unbeatable-strategy").get_by_role("button").click()
    expect(page.locator("#board")).to_be_in_viewport()
    page.get_by_role("button", name="Last").click()
    expect(page.locator("#status")).to_have_text("Step 40 of 40. Unfinished after 20 rounds.")


@pytest.mark.parametrize(
    "command",
    [("simulate",), ("compare", "--set", "rules.goal=9"), ("sweep", "--vary", "rules.goal=9,12")],
)
def test_users_text_stays_text_and_the_page_fits_a_phone(page, command):
    page.set_viewport_size({"width": 380, "height": 800})
    names = (f"--set=ladders.{each}.name={HOSTILE}" for each in ("short", "long"))
    visit(page, *command, RACE, *names)
    assert page.locator("img").count() == 0
    for part in ("#provenance", "#findings", "#charts", "#board", "#tables"):
        expect(page.locator(part)).to_contain_text(HOSTILE)
    assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_a_comparison_leads_with_its_verdict_and_shares_one_scale(page):
    visit(page, "compare", RACE, "--set", "rules.goal=30", "--set", "rules.blocking=false")
    expect(page.locator("#lead .verdict")).to_have_text("Better.")
    expect(page.locator("#provenance")).to_contain_text("--set rules.goal=30")
    expect(page.locator(".finding.mended").first).to_contain_text("mended unbeatable-strategy")
    scales = []
    for figure in page.locator("figure", has_text="Game length").all():
        bar = max(figure.locator("rect.bar").all(), key=lambda b: float(b.get_attribute("height")))
        games = int(bar.locator("title").text_content().rpartition(" ")[2])
        scales.append(float(bar.get_attribute("height")) / games)
    assert scales == pytest.approx([scales[0]] * 2, rel=0.01)


def test_a_sweep_charts_each_value(page):
    swept = visit(page, "sweep", RACE, "--vary", "rules.goal=30,4,12")
    chart = page.locator("figure", has_text="Median rounds")
    assert chart.locator("span").all_inner_texts()[:3] == ["4", "12 (as it stands)", "30"]
    medians = sorted(each["matchups"][0]["median_rounds"]["value"] for each in swept["results"])
    assert list(map(float, chart.locator("b").all_inner_texts())) == medians


def test_recorded_games_are_set_beside_bots_with_their_notes(page):
    Path("a.txt").write_text(f"# players: {HOSTILE}, Bo\nroll 6\n# note: {HOSTILE}\nwalk\nroll 6\n")
    Path("b.txt").write_text("walk\nfly\n")
    result = run("replay", RACE, "a.txt", "b.txt", "--report", "report.html", "--jobs", 1)
    assert result.exit_code == 1
    page.goto(Path("report.html").resolve().as_uri())
    expect(page.locator("#lead")).to_contain_text("The median of 1 finished game is 2 rounds.")
    expect(page.get_by_role("region", name="Notes")).to_contain_text(f"roll 6 seat 1 {HOSTILE}")
    seats = page.get_by_role("region", name="Length and seats").get_by_role("row", name="Seat 1")
    expect(seats).to_contain_text(re.compile(r"100%.*n=1\s.*n=200", re.DOTALL))
    expect(page.locator("#findings")).to_contain_text("'fly' is not a move")
    page.click("#last")
    expect(page.locator("#status")).to_contain_text("Step 3 of 3. Seat 1 wins.")
    expect(page.locator("#board")).to_contain_text(HOSTILE)
    assert page.locator("img").count() == 0


def test_the_same_run_gives_the_same_page():
    pages = []
    for jobs in (1, 2):
        run("simulate", RACE, *SMALL, "--jobs", jobs)
        pages.append(Path("report.html").read_bytes())
    assert pages[0] == pages[1]


def test_the_latest_move_stays_in_view_at_a_full_table(page):
    few = ("--players", 12, "--bots", "deducer", "--games", 2, "--jobs", 1)
    assert run("simulate", "board", *few, "--report", "report.html").exit_code == 0
    page.goto(Path("report.html").resolve().as_uri())
    page.click("#last")
    side, move = (page.locator(each).bounding_box() for each in (".side", "#log li:last-child"))
    assert side["y"] < move["y"] < move["y"] + move["height"] <= side["y"] + side["height"]
    expect(page.locator("#log .words").last).to_have_text(re.compile(r"^[A-Z][^|]+ paid\.$"))


def test_a_stall_opens_where_it_sets_in_without_passes_and_can_be_read(page):
    turtle = ("--bots", "turtle,greedy", "--games", 20, "--max-rounds", 120, "--jobs", 1)
    assert run("simulate", "psi", *turtle, "--report", "report.html").exit_code == 0
    page.goto(Path("report.html").resolve().as_uri())
    page.get_by_role("button", name="Watch it happen").first.click()
    expect(page.locator("#why")).to_contain_text("From here on")
    expect(page.locator("#passes")).to_contain_text("passes are left out")
    assert not {"Pass", "Build nothing"} & set(page.locator("#log .words").all_inner_texts())
    name, tallies = page.locator(".token .name").first, page.locator("#board .caption")
    height = name.bounding_box()["height"]
    page.get_by_label("Zoom in").click()
    assert 10 <= height < name.bounding_box()["height"]
    at_opening = tallies.all_inner_texts()
    page.click("#previous")
    assert tallies.all_inner_texts() != at_opening
    page.click("#last")
    assert tallies.all_inner_texts() == at_opening


def test_a_card_game_is_drawn_with_its_piles_and_counters(page):
    few = ("--bots", "random", "--games", 2, "--jobs", 1)
    assert run("simulate", "duel", *few, "--report", "report.html").exit_code == 0
    page.goto(Path("report.html").resolve().as_uri())
    seat = page.get_by_role("region", name="Seat 2")
    life = re.search(r"life: (\d+)", (BUNDLED_CONTENT / "starters/duel/game.yaml").read_text())[1]
    expect(seat).to_contain_text(f"{life} life")
    expect(seat.get_by_role("group", name="hand").locator(".card").first).to_have_text(
        re.compile("[A-Z][a-z]+")
    )
