"""A plan's graph of products, as a table for `plan` and as a tree to draw."""

from __future__ import annotations

from collections import Counter

from ...base.table import Table
from ...core.results import TreeNode
from ...ir import measures
from ...machines.costs import Costs
from .lower.entries import ENTRIES, DenseProgram, function_name
from .lower.leaves import leaf_words
from .plan.model import estimator
from .plan.notation import notation_from
from .plan.steps import Layout, Plan, Shape, describe
from .plan.tree import tree_rows


def table(plan: Plan, program: DenseProgram, costs: Costs) -> list[str]:
    """A product that is straight-line code is one row."""

    def opened(shape: Shape) -> Counter[Shape]:
        return Counter() if leaf_words(plan, shape) else plan.calls(shape)

    estimate, executed, rows = estimator(plan, costs), measures.executed(program), []
    for indent, times, shape, repeated in tree_rows(plan.root, opened):
        how = notation_from(plan, shape) if leaf_words(plan, shape) else str(plan.step(shape))
        label = f"{indent}{times}{describe(shape, plan.isa)}: {'as above' if repeated else how}"
        # The root, and a middle product outside the lanes, may have no function of its own.
        in_place = executed[ENTRIES[0]] if shape == plan.root else None
        figures = ["", ""]
        if counts := executed.get(function_name(shape), in_place):
            figures = [
                f"{measures.multiplications(counts, program):.0f}",
                f"{measures.additions(counts):.0f}",
            ]
        rows.append([label, *figures, f"{estimate(shape).cycles:.0f}"])
    return Table(["each product", "multiplications", "additions", "cycles"], rows).lines()


def tree(plan: Plan) -> TreeNode:
    """Colours tell the layouts apart. A product that occurs again is not unfolded again."""
    unfolded: set[Shape] = set()

    def node(shape: Shape) -> TreeNode:
        text = describe(shape, plan.isa).replace(" in each of ", "\nin ")
        if shape.size > 1:
            text += f"\n{plan.step(shape)}"
        colour = list(Layout).index(shape.layout)
        if shape in unfolded and plan.parts(shape):
            return TreeNode(text, colour, repeated=True)
        unfolded.add(shape)
        return TreeNode(text, colour, [(times, node(part)) for part, times in plan.calls(shape).items()])

    return node(plan.root)
