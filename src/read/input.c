#include "read/input.h"

#include "base/system.h"
#include "simd/kernels.h"

#include <errno.h>

/* Small enough to stay in cache between the read and its use. */
enum { FIRST_READ = 1 << 14, FULL_READ = 1 << 17, BYTES_PER_REPORT = 1 << 24 };

bmz_status bmz_input_open(Input *input, const bmz_source *source, const bmz_allocator *allocator,
                          const bmz_progress *progress, bmz_error *error) {
    *input = (Input){.allocator = *allocator, .progress = progress, .line = 1};
    TRY(adopt(&input->source, sizeof input->source, source, error));
    if (!LIST_RESERVE(allocator, &input->buffer, FIRST_READ + KERNEL_OVERREAD)) return FAIL_MEMORY(error);
    if (!input->source.path) return BMZ_OK;
    const int descriptor = bmz_system_open(input->source.path);
    if (descriptor < 0) return bmz_fail_system(error, -descriptor, "open it");
    input->source.descriptor = descriptor;
    input->source.data = NULL;
    input->owns_descriptor = true;
    return BMZ_OK;
}

void bmz_input_close(Input *input) {
    if (input->owns_descriptor) bmz_system_close((int)input->source.descriptor);
    bmz_release(&input->allocator, input->buffer.items);
}

static bool stop(Input *input, bmz_status failure) {
    input->ended = true;
    input->failure = failure;
    return false;
}

static int64_t read_source(bmz_source *source, char *to, size_t room) {
    if (!source->data) return bmz_system_read((int)source->descriptor, to, room);
    const size_t count = MIN(room, source->data_size);
    memcpy(to, source->data, count);
    source->data = (const char *)source->data + count;
    source->data_size -= count;
    return (int64_t)count;
}

bool bmz_input_more(Input *input) {
    if (input->ended) return false;
    Bytes *buffer = &input->buffer;
    if (input->consumed > 0) memmove(buffer->items, input_bytes(input), input_count(input));
    buffer->count -= input->consumed;
    input->consumed = 0;
    const size_t room = input->bytes_read < FIRST_READ ? FIRST_READ : FULL_READ;
    if (!LIST_RESERVE(&input->allocator, buffer, buffer->count + room + KERNEL_OVERREAD))
        return stop(input, BMZ_ERROR_MEMORY);

    int64_t count;
    while ((count = read_source(&input->source, buffer->items + buffer->count, room)) == -EINTR)
        if (!carry_on(input->progress, input->bytes_read, 0)) return stop(input, BMZ_ERROR_CANCELLED);
    buffer->count += (size_t)MAX(count, 0);
    memset(buffer->items + buffer->count, 0, KERNEL_OVERREAD);
    input->system_code = count < 0 ? (int)-count : 0;
    if (count <= 0) return stop(input, count < 0 ? BMZ_ERROR_FILE : BMZ_OK);

    const uint64_t reports = input->bytes_read / BYTES_PER_REPORT;
    input->bytes_read += (uint64_t)count;
    if (input->bytes_read / BYTES_PER_REPORT > reports && !carry_on(input->progress, input->bytes_read, 0))
        return stop(input, BMZ_ERROR_CANCELLED);
    return true;
}

bool bmz_input_holds(Input *input, size_t count) {
    if (count <= input_count(input)) return true;
    const bmz_source *source = &input->source;
    const int64_t left =
        source->data ? (int64_t)source->data_size : bmz_system_bytes_left((int)source->descriptor);
    return left < 0 ? input_peek(input, count - 1) != END_OF_INPUT
                    : (uint64_t)left >= count - input_count(input);
}

size_t bmz_input_past_space(Input *input, size_t ahead, uint64_t *line) {
    size_t line_start = ahead, lines = 0;
    for (int byte; is_space(byte = input_peek(input, ahead)) && ahead - line_start <= LONGEST_TEXT_LINE;
         ahead++) {
        if (byte != '\n' && (byte != '\r' || input_peek(input, ahead + 1) == '\n')) continue;
        if (lines++ == BMZ_MAX_SIDE) break;
        ++*line;
        line_start = ahead;
    }
    return ahead;
}

size_t bmz_input_word_length(Input *input, size_t ahead, size_t limit) {
    size_t length = 0;
    for (int byte;
         length < limit && (byte = input_peek(input, ahead + length)) != END_OF_INPUT && !is_space(byte);)
        length++;
    return length;
}

bool bmz_input_arrives(Input *input, size_t ahead, int milliseconds) {
    while (ahead >= input_count(input) && !input->ended) {
        if (!input->source.data && !bmz_system_readable((int)input->source.descriptor, milliseconds))
            return false;
        bmz_input_more(input);
    }
    return true;
}

bool bmz_input_unread(Input *input, const char *bytes, size_t count) {
    if (count > input->consumed) {
        const size_t kept = input_count(input);
        if (!LIST_RESERVE(&input->allocator, &input->buffer, count + kept + KERNEL_OVERREAD)) return false;
        memmove(input->buffer.items + count, input_bytes(input), kept);
        input->consumed = count;
        input->buffer.count = count + kept;
        memset(input->buffer.items + input->buffer.count, 0, KERNEL_OVERREAD);
    }
    input->consumed -= count;
    if (count > 0) memcpy(input->buffer.items + input->consumed, bytes, count);
    return true;
}

bmz_status bmz_input_outcome(const Input *input, bmz_status status, bmz_error *error) {
    if (input->failure == BMZ_ERROR_FILE) return bmz_fail_system(error, input->system_code, "read it");
    return input->failure == BMZ_OK ? status : with_message(input->failure, error);
}
