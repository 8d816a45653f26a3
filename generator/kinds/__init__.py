"""The kinds of kernel. A new one is a module or folder here, and a name below."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..base.errors import InputError, shown, unknown
from ..base.spelling import listed
from ..core.kind import Kind, Option
from ..languages import DEFAULT_LANGUAGE, LANGUAGES
from ..languages.language import Language
from .bch.kind import Syndromes
from .dense.kind import Dense
from .kem.kind import KemCircuit
from .matrix.kind import Matrix
from .sparse.circuit import SparseCircuit
from .sparse.kind import Sparse

# Kinds may share their targets if no language takes both.
KINDS: list[type[Kind[Any]]] = [Dense, Sparse, SparseCircuit, Syndromes, Matrix, KemCircuit]


def spellings(kinds: Sequence[type[Kind[Any]]] | None = None) -> list[str]:
    """Of these kinds, or of all."""
    return list(dict.fromkeys(spelling for kind in kinds or KINDS for spelling in kind.spellings))


def options_by_name() -> dict[str, Option]:
    return {option.name: option for kind in KINDS for option in kind.options}


def kinds_with(option: Option) -> list[type[Kind[Any]]]:
    return [kind for kind in KINDS if option in kind.options]


def usual_language(text: str) -> Language:
    """For a target that is given no --lang: the first that can write it."""
    forms = {kind.form for kind in KINDS if kind.recognises(text)}
    return next((each for each in LANGUAGES if forms.intersection(each.forms)), DEFAULT_LANGUAGE)


def find_target(text: str, language: Language) -> Kind[Any]:
    """The target that `text` names, of the kind that `language` can write."""
    kinds = [kind for kind in KINDS if kind.recognises(text)]
    if not kinds:
        raise unknown("target", text, spellings())
    for kind in kinds:
        if kind.form in language.forms:
            return kind.parse(text)
    offered = [each.name for each in LANGUAGES if any(kind.form in each.forms for kind in kinds)]
    served = listed([each for kind in KINDS if kind.form in language.forms for each in kind.spellings])
    raise InputError(
        f"{kinds[0].parse(text).name} has no --lang {shown(language.name)}",
        f"use {listed(offered, 'or')}; only {served} can be written in {language.name}",
    )
