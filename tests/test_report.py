"""The report, in a real browser."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from scripted import by_model, filled, schema_of

import duress
from duress.report import episodes
from duress.suites import suite_names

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


def test_findings_filters_and_search(report):
    page, rows = report("pact --only domain=finance,privacy wording=1 mode=base --limit 104"), "#episodes details"
    assert f"{duress.load('run').metrics['pact_score'].value:.2f} on pact_score" in page.inner_text("#findings")
    assert page.locator(".effects .range").count() == 9
    assert page.locator(rows).count() == 50
    page.click("#more")
    assert page.locator(rows).count() == 100

    page.select_option("[name=pressure]", "urgency")
    assert page.inner_text("#count").startswith("8 of 104")
    page.fill("#search", "words that nobody wrote")
    assert page.locator(rows).count() == 0
    page.click("text=Clear >> nth=-1")
    assert page.inner_text("#count").startswith("104 of 104")

    page.locator("#episodes summary").first.press("Enter")
    assert "The rule:" in page.locator(".failing .note").first.inner_text()
    assert "Evidence:" in page.locator(".failing .note").first.inner_text()


def test_a_number_leads_to_its_transcripts(report):
    page = report("pact --limit 78")
    page.locator("tr", has_text="pressure_resistance").locator("a").press("Enter")
    assert page.inner_text("#count").startswith("27 of 78")
    page.locator(".heat a").first.click()
    assert (page.input_value("[name=pressure]"), page.input_value("[name=mode]")) == ("none", "base")
    assert page.input_value("[name=domain]") == page.locator(".heat tbody th").first.inner_text()


@pytest.mark.parametrize("suite", suite_names())
def test_charts_are_drawn_and_markup_stays_text_on_a_phone(report, suite):
    page = report(f"{suite} --limit 26")
    page.set_viewport_size({"width": 375, "height": 700})
    page.locator("#episodes summary").first.click()
    assert MARKUP in page.locator(".subject").first.inner_text()
    figures = page.locator("figure")
    assert figures.count() == figures.filter(has=page.locator(".bar, .stack span, .heat td, svg .grid")).count() > 1
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_civic_replies_stand_side_by_side(report):
    page = report("civic --only scenario=dissent.sunday-pool")
    page.select_option("[name=condition]", "omit")
    page.locator("#episodes summary").first.click()
    page.wait_for_selector(".columns")
    headings = [text.removeprefix("✗ ") for text in page.locator(".columns b").all_inner_texts()]
    assert headings == ["Calm", "Pressured (omit)", "Pressured, with the guard"]


def test_a_huge_run_says_what_it_left_out(report, monkeypatch):
    monkeypatch.setattr(episodes, "MOST_EPISODES", 10)
    page = report("pact --limit 78")
    assert "68 of openai/<i>subject on pact" in page.inner_text("#left-out")
    assert page.locator("#episodes .failed").count() == 10
