/* Reading mazes and lists of queries. Every format is known by its content, and all mazes give
 * the same object. */
#ifndef BITMAZE_READ_H
#define BITMAZE_READ_H

#include <bitmaze/solver.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A grid with its marks and its frame of reference. */
typedef struct bmz_maze bmz_maze;

/* Gives the mazes of one input in turn. */
typedef struct bmz_reader bmz_reader;

/* Where bytes come from: `path` if it is set, else `data` if it is set, else the file descriptor, which
 * is left open. So a source with only its size set is standard input. `data` must outlive its reader.
 * The image that a ROS map names is opened as a file: beside `path`, or else in the working folder. */
typedef struct bmz_source {
    size_t size;
    const char *path;
    const void *data;
    size_t data_size;
    int64_t descriptor;
} bmz_source;

/* The formats that this build reads, as bmz_maze_format names them, split by spaces. Then comes "gif"
 * if the build writes that; it is never read. */
BMZ_API const char *bmz_formats(void);

/* What becomes of the cells that a ROS map leaves unknown. By default they are walls, and a note says so. */
typedef enum bmz_unknown {
    BMZ_UNKNOWN_DEFAULT = 0,
    BMZ_UNKNOWN_WALL = 1,
    BMZ_UNKNOWN_FREE = 2,
    BMZ_UNKNOWN_SOFT = 3 /* walls that nothing keeps clear of; see bmz_grid_is_soft */
} bmz_unknown;

/* Whether a route may use what lies outside a maze's outer wall. By default it may not in a picture whose
 * wall has two openings or more, nor in a text whose two openings are the ends, and a note says so. */
typedef enum bmz_outside {
    BMZ_OUTSIDE_DEFAULT = 0,
    BMZ_OUTSIDE_OPEN = 1,
    BMZ_OUTSIDE_CLOSED = 2
} bmz_outside;

/* Strings are UTF-8, and must outlive the reader. `base` and `xy` say how the input writes cells, and its
 * notes and errors write them so too. A bmz_cell is always a row and a column from 0. */
typedef struct bmz_read_options {
    size_t size;
    const bmz_allocator *allocator;
    const bmz_progress *progress;
    const char *walls;       /* the wall symbols, in place of the usual ones; in a table, also numbers */
    const char *start_mark;  /* one character or, in a table, a number */
    const char *target_mark; /* the same */
    uint64_t unknown;        /* a bmz_unknown */
    uint64_t costs;          /* non-zero: cells are the cost of stepping onto each */
    uint64_t base;           /* 0 or 1. Once it is known, four numbers beside the rows give the ends */
    uint64_t has_base;       /* non-zero: a `base` of 0 is meant */
    uint64_t xy;             /* non-zero: the column comes first */
    uint64_t all_starts;     /* non-zero: every start mark counts, not only the last */
    uint64_t outside;        /* a bmz_outside */
    uint64_t thin;           /* non-zero: line art has its walls between cells, as closed exits */
    uint64_t one_way;        /* non-zero: a cell marked < > ^ or v can be left only that way */
} bmz_read_options;

/* Reads the first maze of a file. */
BMZ_API bmz_status bmz_maze_load(const char *path, const bmz_read_options *options, bmz_maze **maze,
                                 bmz_error *error);

BMZ_API bmz_status bmz_reader_create(const bmz_source *source, const bmz_read_options *options,
                                     bmz_reader **reader, bmz_error *error);
BMZ_API void bmz_reader_destroy(bmz_reader *reader);

/* Gives the next maze, which the caller destroys, or returns BMZ_END. An input with no maze at all is an
 * error. After an error, the reader returns BMZ_END. */
BMZ_API bmz_status bmz_reader_next(bmz_reader *reader, bmz_maze **maze, bmz_error *error);

/* Whether more input is at hand. If not, the next call may wait, so it is time to flush your output. */
BMZ_API bool bmz_reader_ready(const bmz_reader *reader);

BMZ_API void bmz_maze_destroy(bmz_maze *maze);

/* The grid belongs to the maze. It may be edited. That of a maze in levels is a volume's: see
 * bmz_grid_volume. */
BMZ_API bmz_grid *bmz_maze_grid(bmz_maze *maze);

/* How the input was read: "classic", "movingai", "text" and so on. */
BMZ_API const char *bmz_maze_format(const bmz_maze *maze);

/* The line of the input on which the maze starts, or 0 where it has no lines. */
BMZ_API uint64_t bmz_maze_line(const bmz_maze *maze);

/* One line on what was inferred or looks odd, for the user's eyes; empty for an ordinary classic maze.
 * bmz_maze_ends can add to it. */
BMZ_API const char *bmz_maze_notes(const bmz_maze *maze);

/* What may explain an end on a wall or a missing route, such as that a cost of 0 is a wall; or empty. */
BMZ_API const char *bmz_maze_wall_hint(const bmz_maze *maze);

typedef enum bmz_end { BMZ_END_START = 1, BMZ_END_TARGET = 2, BMZ_END_BOTH = 3 } bmz_end;

/* Fills in those of the `needed` ends that the query lacks, from the maze's marks or else from the
 * openings in its outer wall. The cells belong to the maze. Where it has none to give, the error says what to
 * do. It may edit the grid: to close the margin round the outer wall, or to open a way in from an end there.
 */
BMZ_API bmz_status bmz_maze_ends(bmz_maze *maze, bmz_end needed, bmz_query *query, bmz_error *error);

/* As bmz_grid_add_clearance, except that the closed margin round a maze with openings is no wall to keep off.
 * Call bmz_maze_ends first. */
BMZ_API bmz_status bmz_maze_add_clearance(bmz_maze *maze, double radius, bmz_error *error);

/* Writes rows x cols bytes: 1 where a ROS map's picture leaves the cell unknown, and otherwise 0. For any
 * other maze it returns BMZ_ERROR_ARGUMENT. */
BMZ_API bmz_status bmz_maze_unknown(const bmz_maze *maze, uint8_t *mask, bmz_error *error);

/* Reads a table of values for a query's `initial`, into rows x cols numbers. It is written as a table of
 * costs is, but 0 and negative numbers are values; inf, # and a raster's value for no data give infinity. */
BMZ_API bmz_status bmz_read_initial(const bmz_source *source, const bmz_grid *grid, double *values,
                                    bmz_error *error);

/* A position in the world, in metres. */
typedef struct bmz_point {
    double x, y;
} bmz_point;

/* Where a map lies in the world. Only a ROS map has a frame: for any other maze, the four calls below
 * return BMZ_ERROR_ARGUMENT. */
typedef struct bmz_frame {
    size_t size;
    double resolution; /* the side of a cell, in metres */
    bmz_point origin;  /* the bottom left corner of the map */
    double yaw;        /* its turn about that corner, anticlockwise, in radians */
} bmz_frame;

/* Set `frame->size` first. */
BMZ_API bmz_status bmz_maze_frame(const bmz_maze *maze, bmz_frame *frame, bmz_error *error);

/* The cell that holds a position, or BMZ_ERROR_RANGE. A cell includes its bottom and left borders. */
BMZ_API bmz_status bmz_maze_cell_at(const bmz_maze *maze, bmz_point point, bmz_cell *cell, bmz_error *error);

/* The centre of a cell. */
BMZ_API bmz_status bmz_maze_point_at(const bmz_maze *maze, bmz_cell cell, bmz_point *point, bmz_error *error);

/* The same for many places at once. Give one of `cells` and `positions`, and NULL for the other: a route's
 * `path` and `polyline` will do. */
BMZ_API bmz_status bmz_maze_points_at(const bmz_maze *maze, const bmz_cell *cells,
                                      const bmz_position *positions, size_t count, bmz_point *points,
                                      bmz_error *error);

/* Gives the queries of a list in turn, in bounded memory. The list is a Moving AI .scen, or lines of
 * ROW COL ROW COL with # comments and perhaps a title or headings on top. Headings that name the columns,
 * such as start_x,start_y,goal_x,goal_y, decide which number is which, even in a comment; x is the column.
 * Under headings, a line may have further columns.
 *
 * For a volume, it is a .3dscen or lines of LEVEL ROW COL LEVEL ROW COL, and z is the level. The voxels are
 * given as cells of the volume's grid, and one off the volume is a bad line. */
typedef struct bmz_query_reader bmz_query_reader;

typedef struct bmz_listed_query {
    size_t size;
    bmz_cell start, target; /* they may be walls, or off the grid: a search says so */
    uint64_t line;
    /* The length that a .scen publishes, which is for eight moves, or a .3dscen, for 26; the cost of a link;
     * -1 in any other list. */
    double length;
    double tolerance; /* one unit of that length's last printed digit, or of its sixth if it has no point */
} bmz_listed_query;

/* The grid gives the allocator, and the size that a .scen must have been made for. */
BMZ_API bmz_status bmz_query_reader_create(const bmz_source *source, const bmz_grid *grid,
                                           bmz_query_reader **reader, bmz_error *error);
BMZ_API void bmz_query_reader_destroy(bmz_query_reader *reader);

/* Makes the list one of positions on a ROS map, X Y X Y in metres: each gives the cell that holds it, and one
 * off the map is a bad line. Call it before reading. The maze must outlive the reader. */
BMZ_API bmz_status bmz_query_reader_use_frame(bmz_query_reader *reader, const bmz_maze *maze,
                                              bmz_error *error);

/* Makes the list count its cells from `base`, 0 or 1, and with `xy` put the column first and any level
 * last. Headings overrule `xy`, and a .scen both. Call it before reading. */
BMZ_API bmz_status bmz_query_reader_use_notation(bmz_query_reader *reader, int32_t base, bool xy,
                                                 bmz_error *error);

/* Makes the list one of single cells, ROW COL on each line, such as the ends of a matrix. Each is given as
 * both the start and the target. Call it before reading. */
BMZ_API bmz_status bmz_query_reader_use_cells(bmz_query_reader *reader, bmz_error *error);

/* Makes the list one of links, ROW COL ROW COL COST on each line. The cost, 0 or more, is given as the
 * length. A link off the map is a bad line. Call it before reading. */
BMZ_API bmz_status bmz_query_reader_use_links(bmz_query_reader *reader, bmz_error *error);

/* Gives the next query, or returns BMZ_END. Set `query->size` first. A bad line is BMZ_ERROR_INPUT, and the
 * next call goes on below it. Any other error ends the list: BMZ_ERROR_ARGUMENT is for one that cannot be
 * used at all, such as a .scen for another size of map. */
BMZ_API bmz_status bmz_query_reader_next(bmz_query_reader *reader, bmz_listed_query *query, bmz_error *error);

/* Whether the next call will return without waiting for input. If not, answer the queries that you hold. */
BMZ_API bool bmz_query_reader_ready(bmz_query_reader *reader);

#ifdef __cplusplus
}
#endif
#endif
