"""`python -m tests.languages.unmarked [PATH...]` lists the words for people that are not marked.

A line that ends in `# not translated` is passed over.
"""

import ast
import re
import sys
from html.parser import HTMLParser

from jinja2 import Environment, nodes

from tests.languages.catalogues import sources
from tests.running import ROOT

EXCUSE = "not translated"
_TERMINAL = (
    "training/",
    "cli/",
    "common/faults",
    "laptop/network/listener",
    "laptop/terminal",
    "tablet/publishing/",
)
_READ_BY_PROGRAMS = (
    *("party/demo", "look/fonts", "laptop/routes/sound", "laptop/routes/agents"),
    *("guests/lists/headings", "guests/lists/replies", "tablet/speech/choice"),
    *("laptop/speech/", "laptop/network/certificates", "voice/names", "voice/respelling"),
)
ENGLISH_ONLY = tuple(f"moderator/{path}" for path in (*_TERMINAL, *_READ_BY_PROGRAMS))
WORDINGS = {"tr": 1, "line": 1, "tr_as": 2, "plural": 2, "by_number": 2}
"""How many of a mark's first arguments are wordings."""
_PROSE = re.compile(
    r"\} [a-z]{2,}|[a-z]{2,} \{|^[AI] [a-z]{2,}|"
    r"^\W*(?!C[cfs]$|Z[lp]$)[A-Z][a-z']+\b(?![-/_.(]\w)|"
    r"(^|\s)[a-z']{2,} [a-z']{2,}\b|\0('s)? [a-z]{2,}|[a-z]{2,} \0"
)
_NOT_FOR_PEOPLE = {
    "TypeVar",
    "ParamSpec",
    "compile",
    "getattr",
    "sub",
    "search",
    "match",
    "fullmatch",
    "strftime",
    "Wordings",
    "category",
}


def reads_as_prose(text):
    return bool(_PROSE.search(text))


def _name(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def _is_mark(node):
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in WORDINGS


def _in_python(source):
    tree, lines = ast.parse(source), source.splitlines()
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        children, text = list(ast.iter_child_nodes(node)), None
        if isinstance(node, ast.BinOp | ast.FormattedValue | ast.Attribute) and any(map(_is_mark, children)):
            yield node.lineno, "a marked text is spliced, and would stay English"
        match node:
            case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.Assign(targets=[ast.Name(id="__all__")]):
                continue
            case ast.arg() | ast.Subscript(value=ast.Name(id="Literal" | "Concatenate" | "Callable")):
                continue
            case ast.AnnAssign() | ast.FunctionDef() | ast.AsyncFunctionDef():
                types = (getattr(node, "annotation", None), getattr(node, "returns", None))
                children = [each for each in children if each not in types]
            case ast.Call() if _name(node) in _NOT_FOR_PEOPLE:
                children = [each for each in children if each not in node.args[:1]]
            case ast.Call() if _is_mark(node):
                wordings = node.args[: WORDINGS[_name(node)]]
                # A line's wording may have been marked elsewhere.
                whole = (
                    ast.Constant | ast.Name | ast.Subscript | ast.Call
                    if _name(node) == "line"
                    else ast.Constant
                )
                if not all(isinstance(each, whole) for each in wordings):
                    yield node.lineno, f"{_name(node)}() takes a whole wording, written out"
                children = [each for each in children if each not in wordings or isinstance(each, ast.Call)]
            case ast.JoinedStr():
                text = "".join(each.value if isinstance(each, ast.Constant) else "\0" for each in node.values)
                children = [each for each in children if not isinstance(each, ast.Constant)]
            case ast.Constant(value=str()):
                text = node.value
        if (
            text
            and reads_as_prose(text)
            and not any(EXCUSE in ln for ln in lines[node.lineno - 1 : node.end_lineno])
        ):
            yield node.lineno, text.replace("\0", "{}")
        waiting += children


class _Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = []

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name in ("alt", "aria-label", "placeholder", "title"):
                self._note(value or "")

    def handle_data(self, data):
        if self.cdata_elem not in ("script", "style"):
            self._note(data)

    def _note(self, text):
        # What has a straight double quote is a style or an attribute.
        if re.search(r"[a-z]{2}", text) and '"' not in text:
            self.found.append((self.getpos()[0], " ".join(text.split())))


def _in_template(whole):
    page = _Page()
    source = re.sub(r"(?<=\{% block kind %\})[a-z]+", "", whole)  # The stage's classes.
    page.feed(
        re.sub(
            r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", lambda m: " " + "\n" * m[0].count("\n"), source, flags=re.S
        )
    )
    yield from page.found
    tree = Environment().parse(whole)
    calls = [each for each in tree.find_all(nodes.Call) if getattr(each.node, "name", "") in WORDINGS]
    wordings = {id(each) for call in calls for each in call.args[: WORDINGS[call.node.name]]}
    for each in tree.find_all(nodes.Const):
        # A list of classes is in small letters.
        if (
            isinstance(each.value, str)
            and id(each) not in wordings
            and re.match(r"\W*[A-Z][a-z]", each.value)
        ):
            yield each.lineno, each.value


def _in_script(source):
    for number, line in enumerate(source.splitlines(), start=1):
        code = re.sub(r"(^|\s)//.*", "", line)
        if not re.search(r"Error\(|console\.", code):
            yield from ((number, found) for found in re.findall(r"[\"`]([A-Z][a-z']+ [^\"`]+)[\"`]", code))


def unmarked(source, suffix):
    read = {".py": _in_python, ".js": _in_script}.get(suffix, _in_template)
    lines = source.splitlines()
    return sorted((number, text) for number, text in read(source) if EXCUSE not in lines[number - 1])


def in_the_project(within=("",)):
    for path in (*sources(), *sorted((ROOT / "assets").rglob("*.js"))):
        name = path.relative_to(ROOT).as_posix()
        if name.startswith(within) and not name.startswith(ENGLISH_ONLY):
            yield from (f"{name}:{n}: {text}" for n, text in unmarked(path.read_text("utf-8"), path.suffix))


if __name__ == "__main__":
    found = list(in_the_project(tuple(sys.argv[1:]) or ("",)))
    print(*found, f"{len(found)} not marked", sep="\n")
    sys.exit(bool(found))
