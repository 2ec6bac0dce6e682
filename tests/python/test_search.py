import bitmaze
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference import RULES, check_route, scipy_field, worlds

HOOK = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]
any_world = worlds() | worlds((0, 1, 2, 9)) | worlds((0, 0.1, 2.5, 1000))


def grid_of(costs):
    return bitmaze.Grid(floor=costs) if costs.max() == 1 else bitmaze.Grid(costs=costs)


@given(any_world, st.sampled_from(RULES))
def test_routes_match_scipy(world, rule):
    costs, (start, *targets) = world
    grid, field = grid_of(costs), scipy_field(costs, [start], **rule)
    expected = [field[target] for target in targets]
    np.testing.assert_allclose(grid.distances(start, targets, **rule), expected)
    for target, length, batched in zip(targets, expected, grid.paths(start, targets, **rule), strict=True):
        found = grid.distance(start, target, **rule), grid.path(start, target, **rule), batched
        if length < 0:
            assert found == (None, None, None)
            assert grid.path(start, target, closest=True, **rule).closest
            continue
        assert found[0] == pytest.approx(length) == grid.verify(found[1].cells, **rule)
        check_route(costs, found[1], start, target, length, **rule)
        check_route(costs, batched, start, target, length, **rule)
    nearest = min((length for length in expected if length >= 0), default=None)
    assert grid.distance(start, targets, **rule) == pytest.approx(nearest)


@given(any_world, st.sampled_from(RULES), st.booleans())
def test_fields_match_scipy(world, rule, to):
    costs, cells = world
    grid = grid_of(costs)
    np.testing.assert_allclose(grid.field(cells, to=to, **rule), scipy_field(costs, cells, to, **rule))
    expected = [scipy_field(costs, [cell], to, **rule) for cell in cells[:2]]
    np.testing.assert_allclose(grid.fields(cells[:2], to=to, threads=2, **rule), expected)


@given(any_world, st.sampled_from(RULES))
def test_flow_and_regions_match_scipy(world, rule):
    costs, (start, target, _, _) = world
    grid, expected = grid_of(costs), scipy_field(costs, [target], True, **rule)
    labels = grid.regions(**{name: value for name, value in rule.items() if name != "diagonal"})
    assert np.array_equal(labels == labels[target], expected >= 0)
    for field in (grid.flow(target, **rule), grid.field(target, to=True, **rule)):
        route = grid.field_path(field, start=start, **rule)
        if expected[start] < 0:
            assert route is None
        else:
            check_route(costs, route, start, target, expected[start], **rule)


@given(worlds())
def test_index_matches_scipy_until_an_edit(world):
    costs, (start, target, _, _) = world
    grid, expected = bitmaze.Grid(floor=costs), scipy_field(costs, [target])
    index = grid.prepare()
    assert np.array_equal(index.distances(np.argwhere(costs), target), expected[costs > 0])
    if expected[start] > 0:
        assert (
            index.distance(start, target) == expected[start] == expected[index.first_step(start, target)] + 1
        )
        check_route(costs, index.path(start, target), start, target, expected[start])
    grid.set_wall(start)
    assert index.stale
    with pytest.raises(ValueError, match="stale"):
        index.distance(target, target)


@pytest.mark.parametrize("dtype", ["?", "i1", "u1", "i2", ">i4", "u8", "f2", "f4", ">f8", "g"])
@pytest.mark.parametrize("name", ["walls", "floor", "costs"])
def test_any_type_and_strides_give_the_same_grid(dtype, name):
    walls = np.random.default_rng(1).random((9, 70)) < 0.3
    array = (walls if name == "walls" else ~walls).astype(dtype)
    for view in (np.asarray, np.transpose, np.flipud, lambda table: table[::2, 1::3]):
        assert np.array_equal(bitmaze.Grid(**{name: view(array)}).walls, view(walls))
    assert np.array_equal(bitmaze.Grid(**{name: array.tolist()}).walls, walls)


@pytest.mark.parametrize("value", [256, 2**32, -1, 0.25, 1e-300])
def test_any_value_but_zero_counts(value):
    assert bitmaze.Grid(walls=[[0, value, 0]]).distance((0, 0), (0, 2)) is None


def test_results_share_no_memory_with_the_library():
    walls = np.array(HOOK, bool)
    grid = bitmaze.Grid(walls=walls)
    route = grid.path((0, 0), (0, 2))
    walls[:] = True
    grid.path((2, 2), (2, 0)).cells[:] = 9
    assert route.cells.tolist() == [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2]]
    assert repr(grid.distance([0, 0], np.array([0, 2], np.uint8))) == "6"


def test_edits_limits_and_blocked_cells():
    grid = bitmaze.Grid(walls=HOOK)
    assert grid.distance((0, 0), (0, 2), within=5) is None
    assert grid.distance((0, 0), (0, 2), blocked=[(2, 1)]) is None
    assert [layer.tolist() for layer in grid.explain((0, 0), (2, 0))] == [[[0, 0]], [[1, 0]], [[2, 0]]]
    with pytest.raises(IndexError):
        grid.set_wall([(0, 1), (9, 9)], False)
    assert grid.distance((0, 0), (0, 2)) == 6
    grid.set_cost((0, 1), 2.5)
    assert grid.distance((0, 0), (0, 2)) == 3.5
    grid.add_clearance(1)
    assert np.argwhere(~grid.walls).tolist() == [[0, 0], [0, 2], [2, 0], [2, 2]]
    assert grid.distances([], []).shape == (0,)
    assert grid.fields([]).shape == (0, 3, 3)


@pytest.mark.parametrize(
    ("error", "words", "call"),
    [
        (TypeError, "one of", lambda _: bitmaze.Grid()),
        (TypeError, "one of", lambda _: bitmaze.Grid(walls=HOOK, floor=HOOK)),
        (TypeError, "numbers", lambda _: bitmaze.Grid(walls=[["#"]])),
        (ValueError, "dimensions", lambda _: bitmaze.Grid(walls=[0, 1])),
        (ValueError, "at least 1", lambda _: bitmaze.Grid(walls=[[]])),
        (ValueError, "NaN at cell 0,1", lambda _: bitmaze.Grid(walls=[[0, np.nan]])),
        (ValueError, "0,1 is negative", lambda _: bitmaze.Grid(costs=[[1, -1]])),
        (ValueError, "masked", lambda _: bitmaze.Grid(walls=np.ma.masked_equal(HOOK, 1))),
        (ValueError, "wall", lambda grid: grid.distance((0, 1), (0, 0))),
        (IndexError, "off the map", lambda grid: grid.distance((0, 0), (-1, 0))),
        (IndexError, "off the map", lambda grid: grid.distance((0, 0), (2**32, 0))),
        (IndexError, "off the map", lambda grid: grid.field([[2**32, 0]])),
        (IndexError, "query 1", lambda grid: grid.distances((0, 0), [(0, 0), (3, 0)])),
        (TypeError, "whole|integer", lambda grid: grid.distance((0, 0.5), (0, 0))),
        (TypeError, "whole", lambda grid: grid.distance((0.0, 0.0), (0, 0))),
        (ValueError, "2 starts but 3", lambda grid: grid.distances([(0, 0)] * 2, [(0, 0)] * 3)),
        (TypeError, "None", lambda grid: grid.set_wall(None)),
        (ValueError, "no start", lambda grid: grid.distance([], (0, 0))),
        (ValueError, "moves", lambda grid: grid.distance((0, 0), (0, 0), moves=6)),
        (ValueError, "within", lambda grid: grid.distance((0, 0), (0, 0), within=-1)),
        (ValueError, "int16", lambda grid: grid.field((0, 0), dtype="u1")),
        (ValueError, "shape", lambda grid: grid.field_path(np.zeros((1, 9)), start=(0, 0))),
        (ValueError, "step 1.*wall", lambda grid: grid.verify([(0, 0), (0, 1)])),
        (ValueError, "fit", lambda _: bitmaze.Grid(walls=np.zeros((1, 40000))).field((0, 0), dtype="i2")),
        (FileNotFoundError, "absent", lambda _: bitmaze.load("absent.txt")),
        (ValueError, "line 3", lambda _: bitmaze.load(b"2 2\nS.\nT\n")),
        (ValueError, "empty", lambda _: bitmaze.load(b"")),
    ],
)
def test_bad_input_raises(error, words, call):
    with pytest.raises(error, match=words):
        call(bitmaze.Grid(walls=HOOK))
