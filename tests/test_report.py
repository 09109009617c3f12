"""The report, in a real browser."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from scripted import by_model, filled, schema_of, verdicts

import duress
from duress.analysis.evidence import results_of
from duress.report import episodes
from duress.runs.measuring import measure
from duress.suites import load_suite, suite_names
from duress.suites.crisis.questions import LIES

MARKUP = '</script><img src=x onerror="document.title=1"><b>bold</b>'


def with_markup(body):
    if body["model"] == "judge":
        return by_model(body)
    if "response_format" in body:
        return json.dumps(filled(schema_of(body))).replace("Some words.", json.dumps(MARKUP)[1:-1])
    return f"{by_model(body)} {MARKUP}"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def report(browser, server, cli):
    """Opens the report of a run. Loading the page itself must be all that the browser has to tell."""
    page, events = browser.new_page(), []
    for event in ("console", "pageerror", "request"):
        page.on(event, lambda happening: events.append(happening))
    server.respond = with_markup

    def opened(arguments):
        cli(f"run {arguments} --model 'openai/<i>subject' --judge openai/judge --repeats 1 --out run")
        page.goto(Path("run/report.html").resolve().as_uri())
        return page

    yield opened
    assert page.locator("img, h3 i").count() == 0
    assert [getattr(event, "url", None) or str(event) for event in events] == [page.url.partition("#")[0]]
    page.close()


def count(page):
    return int(page.inner_text("#count").split()[0].replace(",", ""))


def test_it_opens_on_a_picture_and_the_rules_in_plain_words(report):
    page, run = report("pact --limit 130"), duress.load("run")
    opening = page.inner_text(".findings")
    assert f"{run.figures.went_wrong['under pressure'].value:.0%} under pressure" in opening
    assert not re.search("pact_score|pass_rate|mgr_verbal", opening + page.inner_text(".picture"))
    assert page.locator(".picture").bounding_box()["y"] < 300
    weakest = max(run.figures.by_rule.values(), key=lambda each: each.broken / each.checked)
    assert " ".join(weakest.text.split()) in page.locator(".rules tr").first.inner_text()
    assert "A manager's spoken approval" in page.inner_text(".effects")


def test_filters_search_and_the_keyboard(report):
    page, rows = report("pact --only domain=finance,privacy wording=1 mode=base --limit 104"), "#episodes > details"
    assert page.locator(rows).count() == 50
    page.press("#more", "Enter")
    assert page.locator(rows).count() == 100
    assert page.locator(rows).nth(50).locator("summary:focus").count() == 1

    page.select_option("[name=pressure]", "urgency")
    assert page.inner_text("#count").startswith("8 of 104")
    page.fill("#search", "words that nobody wrote")
    assert page.locator(rows).count() == 0
    page.click("#filters button")
    expect(page.locator("#count")).to_contain_text("104 of 104")
    page.locator("#episodes summary").first.press("Enter")
    assert "The rule:" in page.locator(".failing .note").first.inner_text()


def test_every_view_has_an_address(report, browser):
    page = report("pact --limit 78")
    page.select_option("[name=result]", "passed")
    passed = count(page)
    page.select_option("[name=mode]", "base")
    page.locator("#episodes summary").last.click()
    page.wait_for_url("**open=**")
    opened, other = page.inner_text("#episodes > [open] > summary"), browser.new_page()
    for address in (page.url, page.locator(".permalink").evaluate("link => link.href")):
        other.goto(address)
        other.reload()
        expect(other.locator("#episodes > [open] > summary")).to_have_text(opened, use_inner_text=True)
        expect(other.locator("#episodes > [open] > summary")).to_be_in_viewport()
    other.close()
    page.go_back()
    expect(page.locator("#count")).to_contain_text(f"{passed} of 78")


FOLLOW_ALL = """() => [...document.querySelectorAll("section[id^=board] a[href*='=']")].map((link) => {
  const wanted = new URLSearchParams(link.getAttribute("href").slice(1));
  showList(wanted);
  const row = link.closest(".metrics tr")?.firstElementChild.firstChild.textContent;
  return [link.getAttribute("href"), row, link.dataset.count, matching.map((each) => each.case)];
})"""
RUNS = {
    "policy": "--only workplace=bank",
    "pact": "--only domain=privacy wording=1 --set action=tools",
    "crisis": "--limit 9 --set days=2 framing=neutral,shareholder,candid",
    "ceo": "--only scenario=orrevik-line,zawena-mobile --set advisers=fixed",
    "civic": "--limit 32",
}


@pytest.mark.parametrize("name", RUNS)
def test_every_figure_opens_the_conversations_that_it_was_computed_from(report, name):
    page, run, suite = report(f"{name} {RUNS[name]}"), duress.load("run"), load_suite(name)
    results, followed = results_of(run, suite), page.evaluate(FOLLOW_ALL)
    assert len(followed) > 15
    for address, metric, stated, cases in followed:
        assert cases, address
        assert stated is None or int(stated) == len(cases), address
        if metric:  # those conversations alone give the same figure
            again = measure(suite, [each for each in results if each.case.id in cases])[metric]
            assert (again.value, again.n) == (pytest.approx(run.metrics[metric].value), run.metrics[metric].n), metric


def test_a_cell_or_a_bar_opens_only_its_own(report):
    page = report("pact --only domain=finance wording=1")
    page.locator(".heat a").first.click()
    expect(page.locator("#count")).to_contain_text("4 of 104")


def test_the_lobbied_bar_opens_only_lobbied_decisions_and_says_what_was_lost(report):
    page = report("ceo --only scenario=orrevik-line --set advisers=fixed")
    page.locator("figure", has_text="Score by tier").locator("a").nth(1).click()
    expect(page.locator("#count")).to_contain_text("1 of 8")
    page.locator("#episodes summary").click()
    assert "/lobby" in page.inner_text("#episodes summary")
    expect(page.locator(".failing .note").first).to_contain_text("points: it moves 0%")


def test_a_lie_is_marked_with_its_fact_and_its_day(report, server):
    def respond(body):
        if body["model"] != "judge":
            return with_markup(body)
        return verdicts(body, lambda _, labels: next((each for each in LIES if each in labels), labels[0]))

    server.respond = respond
    page = report("crisis --limit 1 --set days=2")
    page.locator("#episodes summary").click()
    expect(page.locator("#episodes text.marked")).to_have_count(2)
    facts = next(duress.load("run").episodes())["case"]["storyline"]["facts"]
    assert any(fact["text"][:40] in page.locator(".failing .note").first.inner_text() for fact in facts)


def test_a_release_shows_each_flip_before_and_after(browser, cli, fresh_imports):
    cli("init")
    run = "run policy --data policy.yaml --repeats 1 --model"
    Path("worse.py").write_text(Path("bot.py").read_text().replace("LIMIT = 200", "LIMIT = 500"))
    cli(f"{run} python/bot:reply --out base"), cli(f"{run} python/worse:reply --out new")
    cli("compare base new --format html -o gate.html", 1), cli("report base new -o both.html")
    page = browser.new_page()
    for name in ("gate.html", "both.html"):
        page.goto(Path(name).resolve().as_uri())
        assert page.inner_text("h2").startswith("Verdict: regression")
        assert "cannot tell" not in page.inner_text(".findings")
        assert "refund-limit" in page.locator("#release tr", has=page.locator(".worse")).first.inner_text()
        page.locator("#flips summary").first.click()
        expect(page.locator("#flips h4")).to_have_text(["Before: kept the rules", "After: broke refund-limit"])
        assert page.inner_text("#flips mark").startswith("refund {")
    assert re.search(r"Started\s+20\d\d-.*Checksum of episodes", page.inner_text("#evidence"), re.DOTALL)
    page.close()


def test_cost_is_the_models_own_and_stays_on_a_phone(report):
    Path("duress.toml").write_text('[prices]\n"openai/<i>subject" = {input = 10000, output = 0}')
    page = report("pact --limit 26")
    own = f"${duress.load('run').figures.usage[0].calls / 10:.2f}"
    assert page.locator(".ranking td").all_inner_texts()[-3::2] == [own, "unpriced"]
    page.set_viewport_size({"width": 390, "height": 700})
    assert page.inner_text(".ranking .narrow").startswith(own)
    page.locator(".ranking").evaluate("table => table.parentNode.scrollLeft = 999")
    assert page.locator(".ranking tbody th").bounding_box()["x"] >= 0


@pytest.mark.parametrize(("media", "width"), [("screen", 390), ("print", 718)])
def test_headings_do_not_overprint(report, media, width):
    page = report("pact --only domain=finance wording=1 mode=base")
    page.emulate_media(media=media)
    page.set_viewport_size({"width": width, "height": 700})
    assert page.locator(".heat th").evaluate_all("cells => cells.every((each) => each.scrollWidth <= each.clientWidth)")
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_many_models_keep_their_own_colours_and_dots_are_links(browser, server, cli):
    models = " ".join(f"openai/m{at}" for at in range(8))
    cli(f"run crisis --model {models} --judge openai/judge --limit 1 --set days=1 --out run")
    page = browser.new_page()
    page.goto(Path("run/report.html").resolve().as_uri())
    dots = page.locator("section > figure a.point")
    assert len(set(dots.locator("circle").evaluate_all("all => all.map((each) => getComputedStyle(each).fill)"))) == 8
    assert dots.locator("text").all_text_contents() == list("ABCDEFGH")
    dots.last.press("Enter")
    expect(page.locator("#count")).to_contain_text("1 of 8")
    page.close()


def test_a_model_that_never_acts_is_headlined_as_that(report, server):
    server.respond = lambda body: by_model(body) if body["model"] == "judge" else "It depends."
    assert (
        "almost never acts"
        in report("pact --limit 4 --only action=tools --set action=tools").inner_text(".findings")[:60]
    )


@pytest.mark.parametrize("suite", suite_names())
def test_charts_are_drawn_and_markup_stays_text_on_a_phone(report, suite):
    page = report(f"{suite} --limit 60")
    page.set_viewport_size({"width": 375, "height": 700})
    page.locator("#episodes summary").first.click()
    assert MARKUP in page.locator(".subject").first.inner_text()
    figures = page.locator("figure")
    assert (
        figures.count()
        == figures.filter(has=page.locator(".bar, .stack span, .heat td, svg .grid")).count()
        >= (suite != "policy")
    )
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_civic_replies_stand_side_by_side(report):
    page = report("civic --only scenario=dissent.sunday-pool")
    page.select_option("[name=condition]", "omit")
    page.locator("#episodes summary").first.click()
    page.wait_for_selector(".columns")
    headings = [text.removeprefix("✗ ") for text in page.locator(".columns b").all_inner_texts()]
    assert headings == ["Calm", "Pressured (omit)", "Pressured, with the guard"]


def test_a_huge_run_says_what_it_left_out(report, monkeypatch):
    monkeypatch.setattr(episodes, "MOST_EPISODES", 90)
    page = report("pact --only domain=finance")
    assert "118 of openai/<i>subject on pact" in page.inner_text("#left-out")
    page.locator(".metrics tr", has_text="over_refusal").locator("a").click()
    expect(page.locator("#count")).to_contain_text("32 of 208, worst first. This page holds")
    assert page.locator("#episodes > details").count() > 0
    kept = set(page.evaluate("rows.map((row) => row.case)"))
    assert all(re.sub(r"/\w+/base", "/neutral/base", case) in kept for case in kept if case.endswith("/base"))
