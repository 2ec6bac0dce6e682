/* The part of sweeps.h that tells which sides and corners of a block have changed, and how soon the blocks
 * beyond them should be taken. */

/* In the order of the moves: bottom, right, top, left. Rows lie as in memory, and columns as dealt out. */
typedef struct Sides {
    _Alignas(64) Key at[4][SIDE];
} Sides;

ALWAYS_INLINE Sides sides_of(const Key *keys, size_t pitch, const Square *turned) {
    Sides sides;
    EACH_VECTOR(k) {
        store(&sides.at[0][k * LANES], load(keys + LAST * pitch + k * LANES));
        store(&sides.at[1][k * LANES], vector_at(turned, LAST, k));
        store(&sides.at[2][k * LANES], load(keys + k * LANES));
        store(&sides.at[3][k * LANES], vector_at(turned, 0, k));
    }
    return sides;
}

/* How many rows, on axis 0, or columns lie between those and the targets' box. */
ALWAYS_INLINE Lanes lines_to_box(const Beeline *beeline, int axis, Lanes lines) {
    return minus(greater(lines, all((Key)beeline->first[axis])),
                 lesser(lines, all((Key)beeline->last[axis])));
}

/* The beelines from one vector of a side. */
ALWAYS_INLINE Lanes beelines_of(const Beeline *beeline, const SweptBlock *block, int side, size_t k) {
    const bool is_row = side % 2 == 0;
    Key along[LANES];
    for (size_t lane = 0; lane < LANES; lane++)
        along[lane] = (Key)(is_row ? k * LANES + lane : lane * VECTORS + k);
    const Lanes across = all(side < 2 ? LAST : 0);
    const Lanes rows = lines_to_box(beeline, 0, plus(all((Key)block->top), is_row ? across : load(along)));
    const Lanes cols = lines_to_box(beeline, 1, plus(all((Key)block->left), is_row ? load(along) : across));
    Lanes sums[2];
    for (int i = 0; i < 2; i++)
        sums[i] = plus(times(rows, all((Key)beeline->per_line[i][0])),
                       times(cols, all((Key)beeline->per_line[i][1])));
    return plus(greater(sums[0], sums[1]), all((Key)beeline->toll));
}

ALWAYS_INLINE void tell_change(SweptBlock *block, int move, Key estimate) {
    block->changed |= (unsigned)(estimate < NOTHING) << move;
    block->estimates[move] = (double)estimate;
}

ALWAYS_INLINE void compare_sides(const Sides *before, const Sides *after, const Beeline *beeline,
                                 SweptBlock *block) {
    Sides estimates;
    block->changed = 0;
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++) {
        Lanes lowest = all(NOTHING);
        EACH_VECTOR(k) {
            const Lanes keys = load(&after->at[side][k * LANES]);
            const Lanes estimate =
                if_lower(keys, load(&before->at[side][k * LANES]),
                         beeline ? plus(keys, beelines_of(beeline, block, side, k)) : keys);
            store(&estimates.at[side][k * LANES], estimate);
            lowest = k > 0 ? lesser(lowest, estimate) : estimate;
        }
        tell_change(block, side, least(lowest));
    }
    tell_change(block, 4, estimates.at[0][LAST]);
    tell_change(block, 5, estimates.at[2][LAST]);
    tell_change(block, 6, estimates.at[2][0]);
    tell_change(block, 7, estimates.at[0][0]);
}
