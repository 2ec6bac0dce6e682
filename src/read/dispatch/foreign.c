#include "read/dispatch/foreign.h"

/* How far to look for an XML file's first element, and through a JSON object. */
enum { LONGEST_PROLOGUE = 1 << 16, LONGEST_OBJECT = 1 << 26 };

static const char SVG[] = "SVG drawings are not supported: save it as PNG",
                  TILED[] =
                      "Tiled maps are not supported: export the layer as CSV, and name the tiles that block "
                      "with --walls",
                  LDTK[] =
                      "LDtk levels are not supported: use the CSV of the IntGrid layer from the Super Simple "
                      "Export, and name the values that block with --walls",
                  NPZ[] = "NumPy .npz archives are not supported: unzip it, or save one array with np.save";

static size_t past_space(Input *input, size_t ahead) {
    uint64_t line = 0;
    return bmz_input_past_space(input, ahead, &line);
}

/* Looks past the next `end`. Returns 0 where none is near. */
static size_t past(Input *input, size_t ahead, const char *end) {
    for (; ahead < LONGEST_PROLOGUE && input_peek(input, ahead) != END_OF_INPUT; ahead++)
        if (input_has(input, ahead, end)) return ahead + strlen(end);
    return 0;
}

static bool opens_element(Input *input, size_t ahead, const char *opening) {
    if (!input_has(input, ahead, opening)) return false;
    const int next = input_peek(input, ahead + strlen(opening));
    return is_space(next) || next == '>' || next == ':';
}

static const char *refusal_of_xml(Input *input, size_t ahead) {
    while (input_has(input, ahead, "<?xml") || input_has(input, ahead, "<!--")) {
        ahead = past(input, ahead, input_has(input, ahead, "<?") ? "?>" : "-->");
        if (!ahead) return NULL;
        ahead = past_space(input, ahead);
    }
    if (opens_element(input, ahead, "<svg") || opens_element(input, ahead, "<!DOCTYPE svg")) return SVG;
    if (opens_element(input, ahead, "<!DOCTYPE map")) return TILED;
    return opens_element(input, ahead, "<map") && past(input, ahead, "tilewidth") ? TILED : NULL;
}

static const char *refusal_by_string(Input *input, size_t ahead) {
    static const struct {
        const char *string, *refusal;
    } telling[] = {{"\"tilelayer\"", TILED},        {"\"tiledversion\"", TILED},
                   {"\"compressionlevel\"", TILED}, {"\"layerInstances\"", LDTK},
                   {"\"intGridCsv\"", LDTK},        {"\"LDtk Project JSON\"", LDTK}};
    for (size_t i = 0; i < COUNT_OF(telling); i++)
        if (input_has(input, ahead, telling[i].string)) return telling[i].refusal;
    return NULL;
}

/* An object that holds a maze has one member, whatever its name. */
static const char *refusal_of_json(Input *input, size_t ahead) {
    if (input_peek(input, past_space(input, ahead + 1)) != '"') return NULL;
    const char *refusal = NULL;
    size_t members = 0, depth = 0;
    bool in_string = false;
    for (int byte; ahead < LONGEST_OBJECT && (byte = input_peek(input, ahead)) != END_OF_INPUT; ahead++) {
        if (byte == '"' && !in_string && !refusal) refusal = refusal_by_string(input, ahead);
        in_string ^= byte == '"';
        if (in_string) {
            ahead += byte == '\\';
            continue;
        }
        members += byte == ':';
        depth += byte == '{';
        if (refusal && members > 1) return refusal;
        if (byte == '}' && --depth == 0) break;
    }
    return NULL;
}

/* A zip file names its first member after a header of 30 bytes. */
static bool starts_npz(Input *input) {
    enum { NAME_LENGTH_AT = 26, NAME_AT = 30 };
    if (!input_has(input, 0, "PK\3\4") || input_peek(input, NAME_AT) == END_OF_INPUT) return false;
    return input_has(input, NAME_AT + (size_t)input_peek(input, NAME_LENGTH_AT) - strlen(".npy"), ".npy");
}

bmz_status bmz_refuse_foreign(Input *input, bmz_error *error) {
    const size_t ahead = past_space(input, 0);
    const int first = input_peek(input, ahead);
    const char *refusal = first == '<'        ? refusal_of_xml(input, ahead)
                          : first == '{'      ? refusal_of_json(input, ahead)
                          : starts_npz(input) ? NPZ
                                              : NULL;
    return refusal ? FAIL(error, BMZ_ERROR_UNSUPPORTED, "%s", refusal) : NOT_MINE;
}
