from runtale.errors import InputError
from runtale.render import to_csv, to_html, to_markdown
from runtale.render.narration import narration_outline
from runtale.render.terminal import terminal


def test_every_readable_report_renders_in_every_form(samples_dir, narration_of):
    rendered = 0
    for path in sorted((samples_dir / "reports").iterdir()):
        try:
            narration = narration_of(path, ("Words.", "model"))
        except InputError:
            continue
        for text in (
            to_html(narration),
            to_markdown(narration),
            terminal([narration_outline(narration)]),
        ):
            assert "Words." in text, path.name
        assert len(to_csv(narration)["scores.csv"].splitlines()) == len(narration.card.scores) + 1
        rendered += 1
    assert rendered >= 15
