/* The YAML of a ROS map. It is taken as a stream of events, so an alias is never expanded. */
#include "read/maps/ros_yaml.h"

#include "read/numeral.h"
#include "read/reader.h"

/* A map's YAML is a few lines. The limits bound the work that any other can cause. */
enum { LARGEST_YAML = 1 << 16, DEEPEST_YAML = 32 };

typedef enum Key { IMAGE, RESOLUTION, ORIGIN, NEGATE, OCCUPIED_THRESH, FREE_THRESH, MODE, KEY_COUNT } Key;

static const char *const KEY_NAMES[KEY_COUNT] = {"image",           "resolution",  "origin", "negate",
                                                 "occupied_thresh", "free_thresh", "mode"};

static Key find_key(const char *name, size_t length) {
    Key key = IMAGE;
    while (key < KEY_COUNT && (strlen(KEY_NAMES[key]) != length || memcmp(KEY_NAMES[key], name, length) != 0))
        key++;
    return key;
}

/* Whether two of the keys come before any line that cannot be YAML. One alone may be a maze's title. */
static bool is_ros_yaml(Input *input) {
    char word[16];
    size_t length = 0;
    Key seen = KEY_COUNT;
    int first = 0; /* the line's first byte that is no space */
    bool in_word = false, line_has_colon = false, begun = false;
    for (size_t ahead = 0; ahead < LARGEST_YAML; ahead++) {
        const int byte = input_peek(input, ahead);
        if (byte == END_OF_INPUT) break;
        if (byte == 0 || byte >= 0xfe) continue; /* what UTF-16 adds to ASCII */
        if (!first && !is_space(byte)) first = byte;
        const bool letter = (byte >= 'a' && byte <= 'z') || byte == '_';
        if (byte == '\n' || byte == '\r') {
            if (first && !line_has_colon && !strchr("#-%{`", first) && !begun) break;
            begun |= seen != KEY_COUNT;
            first = 0;
            line_has_colon = false;
            length = 0;
        } else if (first == '#') {
            continue;
        } else if (letter) {
            if (!in_word) length = 0;
            if (length < sizeof word) word[length++] = (char)byte;
        } else if (byte == ':') {
            const Key key = find_key(word, length);
            if (key != KEY_COUNT && seen != KEY_COUNT && key != seen) return true;
            if (key != KEY_COUNT) seen = key;
            line_has_colon = true;
        }
        in_word = letter;
    }
    return false;
}

#if BITMAZE_HAVE_YAML

#include <math.h>
#include <yaml.h>

static const char *const KEY_VALUES[KEY_COUNT] = {
    "the path of a picture", "a number above 0, such as 0.05", "three numbers, [x, y, yaw]",
    "0, 1, true or false",   "a number from 0 to 1",           "a number from 0 to 1",
    "trinary, scale or raw"};

typedef struct Parser {
    yaml_parser_t yaml;
    yaml_event_t event;
    int depth;
    bmz_error *error;
} Parser;

static uint64_t line_of(const Parser *parser) { return parser->event.start_mark.line + 1; }

static bmz_status advance(Parser *parser) {
    yaml_event_delete(&parser->event);
    const yaml_parser_t *yaml = &parser->yaml;
    if (!yaml_parser_parse(&parser->yaml, &parser->event)) {
        if (yaml->error == YAML_MEMORY_ERROR) return FAIL_MEMORY(parser->error);
        if (yaml->error == YAML_READER_ERROR)
            return FAIL_AT(parser->error, 0, 0, "the YAML is not UTF-8 text: %s", yaml->problem);
        return FAIL_AT(parser->error, yaml->problem_mark.line + 1, yaml->problem_mark.column + 1,
                       "bad YAML: %s", yaml->problem);
    }
    const yaml_event_type_t type = parser->event.type;
    parser->depth += type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
    parser->depth -= type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
    if (parser->depth <= DEEPEST_YAML) return BMZ_OK;
    return FAIL_AT(parser->error, line_of(parser), 0, "the YAML is nested over %d deep", DEEPEST_YAML);
}

/* Moves to the last event of the key or value in hand. */
static bmz_status skip_node(Parser *parser) {
    while (parser->depth > 1) TRY(advance(parser));
    return BMZ_OK;
}

/* Empty unless the event is a scalar that a C string can hold. */
static const char *text_of(const Parser *parser) {
    if (parser->event.type != YAML_SCALAR_EVENT) return "";
    const char *text = (const char *)parser->event.data.scalar.value;
    return strlen(text) == parser->event.data.scalar.length ? text : "";
}

static bool to_number(const char *text, double *value) {
    Numeral numeral;
    if (!bmz_parse_numeral(text, strlen(text), &numeral)) return false;
    *value = bmz_numeral_value(numeral);
    return isfinite(*value);
}

static bool to_fraction(const char *text, double *value) {
    return to_number(text, value) && *value >= 0 && *value <= 1;
}

static bool to_boolean(const char *text, bool *value) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "n", "y"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        *value = i % 2;
        if (strcasecmp(text, words[i]) == 0) return true;
    }
    double number;
    if (!to_number(text, &number) || number != floor(number)) return false;
    *value = number != 0;
    return true;
}

static bool to_mode(const char *text, RosMode *mode) {
    static const char *const names[] = {[ROS_TRINARY] = "trinary", [ROS_SCALE] = "scale", [ROS_RAW] = "raw"};
    for (*mode = ROS_TRINARY; *mode <= ROS_RAW; (*mode)++)
        if (strcasecmp(text, names[*mode]) == 0) return true;
    return false;
}

static bmz_status refuse_value(const Parser *parser, Key key) {
    const char *text = text_of(parser);
    return FAIL_AT(parser->error, line_of(parser), 0, "`%s` must be %s%s%.40s%s", KEY_NAMES[key],
                   KEY_VALUES[key],
                   *text                                    ? ", not '"
                   : parser->event.type == YAML_ALIAS_EVENT ? ", not an alias"
                                                            : "",
                   text, *text ? "'" : "");
}

static bmz_status take_origin(Parser *parser, bmz_frame *frame) {
    if (parser->event.type != YAML_SEQUENCE_START_EVENT) return refuse_value(parser, ORIGIN);
    double *const parts[] = {&frame->origin.x, &frame->origin.y, &frame->yaw};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        TRY(advance(parser));
        if (!to_number(text_of(parser), parts[i])) return refuse_value(parser, ORIGIN);
    }
    TRY(advance(parser));
    if (parser->event.type == YAML_SEQUENCE_END_EVENT) return BMZ_OK;
    return FAIL_AT(parser->error, line_of(parser), 0, "`origin` must be %s, and has more",
                   KEY_VALUES[ORIGIN]);
}

static bmz_status take_value(Parser *parser, Key key, RosSettings *settings) {
    const char *text = text_of(parser);
    bool valid = false;
    switch (key) {
    case IMAGE:
        valid = *text && strlen(text) < sizeof settings->image;
        if (valid) memcpy(settings->image, text, strlen(text) + 1);
        settings->image_line = line_of(parser);
        break;
    case RESOLUTION:
        valid = to_number(text, &settings->frame.resolution) && settings->frame.resolution > 0;
        break;
    case ORIGIN: return take_origin(parser, &settings->frame);
    case NEGATE: valid = to_boolean(text, &settings->negate); break;
    case OCCUPIED_THRESH: valid = to_fraction(text, &settings->occupied_thresh); break;
    case FREE_THRESH: valid = to_fraction(text, &settings->free_thresh); break;
    case MODE: valid = to_mode(text, &settings->mode); break;
    case KEY_COUNT: return skip_node(parser);
    }
    return valid ? BMZ_OK : refuse_value(parser, key);
}

static bmz_status take_document(Parser *parser, RosSettings *settings) {
    /* The starts of the stream, the document and its content. */
    for (int i = 0; i < 3; i++) TRY(advance(parser));
    if (parser->event.type != YAML_MAPPING_START_EVENT)
        return FAIL_AT(parser->error, line_of(parser), 0,
                       "a ROS map is lines of `key: value`, with the space");
    uint64_t lines[KEY_COUNT + 1] = {0};
    for (;;) {
        TRY(advance(parser));
        if (parser->depth == 0) break;
        const Key key = find_key(text_of(parser), strlen(text_of(parser)));
        if (key != KEY_COUNT && lines[key])
            return FAIL_AT(parser->error, line_of(parser), 0, "`%s` is given twice", KEY_NAMES[key]);
        lines[key] = line_of(parser);
        TRY(skip_node(parser));
        TRY(advance(parser));
        TRY(take_value(parser, key, settings));
    }
    for (Key key = IMAGE; key < MODE; key++)
        if (!lines[key])
            return FAIL_AT(parser->error, 0, 0, "the ROS map lacks the key `%s`: %s", KEY_NAMES[key],
                           KEY_VALUES[key]);
    if (settings->mode != ROS_RAW && settings->free_thresh > settings->occupied_thresh)
        return FAIL_AT(parser->error, lines[FREE_THRESH], 0, "`free_thresh` is above `occupied_thresh`");
    return BMZ_OK;
}

bmz_status bmz_read_ros_settings(Input *input, RosSettings *settings, bmz_error *error) {
    if (!is_ros_yaml(input)) return NOT_MINE;
    if (input_peek(input, LARGEST_YAML) != END_OF_INPUT)
        return FAIL_AT(error, 0, 0, "the YAML of a ROS map may have at most %d bytes", LARGEST_YAML);
    *settings = (RosSettings){.frame.size = sizeof settings->frame};
    Parser parser = {.error = error};
    if (!yaml_parser_initialize(&parser.yaml)) return FAIL_MEMORY(error);
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)input_bytes(input), input_count(input));
    const bmz_status status = take_document(&parser, settings);
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    input->consumed += input_count(input);
    return status;
}

#else

bmz_status bmz_read_ros_settings(Input *input, RosSettings *settings, bmz_error *error) {
    (void)settings;
    if (!is_ros_yaml(input)) return NOT_MINE;
    return FAIL(error, BMZ_ERROR_UNSUPPORTED,
                "this is a ROS map, and this build reads none: install libyaml-dev and build again");
}

#endif
