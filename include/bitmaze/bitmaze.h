/* bitmaze: exact shortest paths on grids and mazes. This header brings in all the others. */
#ifndef BITMAZE_BITMAZE_H
#define BITMAZE_BITMAZE_H

#include <bitmaze/batch.h>
#include <bitmaze/core.h>
#include <bitmaze/draw.h>
#include <bitmaze/explain.h>
#include <bitmaze/field.h>
#include <bitmaze/generate.h>
#include <bitmaze/grid.h>
#include <bitmaze/index.h>
#include <bitmaze/read.h>
#include <bitmaze/solver.h>
#include <bitmaze/volume.h>

#endif
