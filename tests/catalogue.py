"""`make words`: collects every message in the source into the template for translators."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

ROOT = Path(__file__).parent.parent
TEMPLATE = ROOT / "firmware/slapjack/words/slapjack.pot"
KEYWORDS = {"msg": (1,), "plural": (1, 2), "msg_in": ((1, "c"), 2)}


def collected():
    catalogue = Catalog(project="Slapjack box", charset="utf-8")
    for package in (ROOT / "firmware/slapjack", ROOT / "sim/slapjack_sim"):
        for file, _, words, _, context in extract_from_dir(package, keywords=KEYWORDS):
            # Line numbers would put the template out of date at every edit.
            catalogue.add(words, locations=[(f"{package.name}/{file}", None)], context=context)
    return catalogue


if __name__ == "__main__":
    template = BytesIO()
    write_po(template, collected(), width=100, sort_output=True, omit_header=True)
    header = b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'  # With no date.
    TEMPLATE.write_bytes(header + template.getvalue())
