#include "reading/links.h"

#include "reading/queries.h"
#include "system/list.h"

static bmz_status add_link(cli_input *input, size_t *capacity, const bmz_listed_query *listed,
                           bmz_error *error) {
    bmz_link *links = with_room(input->links, input->link_count, capacity, sizeof *links);
    if (!links) return bmz_cli_set_error(error, BMZ_ERROR_MEMORY, "out of memory");
    input->links = links;
    input->links[input->link_count++] =
        (bmz_link){listed->start, listed->target, listed->length / input->unit};
    return BMZ_OK;
}

bmz_status bmz_cli_read_links(cli_input *input, bmz_error *error) {
    const char *path = input->arguments->flags[FLAG_LINKS].text;
    if (!path) return BMZ_OK;
    cli_queries lines;
    bmz_status status = bmz_cli_open_queries(path, input, &lines, error);
    if (status == BMZ_OK) status = bmz_query_reader_use_links(lines.reader, error);
    for (size_t capacity = 0; status == BMZ_OK;) {
        bmz_listed_query listed;
        status = bmz_cli_next_query(&lines, &listed, error);
        if (status == BMZ_OK) status = add_link(input, &capacity, &listed, error);
    }
    bmz_cli_close_queries(&lines);
    if (status == BMZ_END) return BMZ_OK;
    input->at_fault = lines.name;
    return status;
}
