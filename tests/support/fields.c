#include "support/fields.h"

size_t field_bytes(const Model *model, bmz_field_type type) {
    static const size_t sizes[FIELD_TYPES] = {sizeof(int32_t), sizeof(int16_t), sizeof(double),
                                              sizeof(int8_t)};
    return model_size(model) * sizes[type];
}

void *field_room(const Model *model, bmz_field_type type) {
    return memset(zeroed(field_bytes(model, type), 1), 0xa5, field_bytes(model, type));
}

double field_value(const void *field, bmz_field_type type, size_t index) {
    switch (type) {
    case BMZ_FIELD_INT32: return ((const int32_t *)field)[index];
    case BMZ_FIELD_INT16: return ((const int16_t *)field)[index];
    case BMZ_FIELD_DOUBLE: return ((const double *)field)[index];
    default: return ((const int8_t *)field)[index];
    }
}

static bool flows_downhill(const Model *model, const Field *reference, size_t index, double digit) {
    static const int digits[4] = {2, 6, 8, 4};
    for (int move = 0; move < 4; move++) {
        const bmz_cell next = model_step(model_cell(model, index), move);
        if (digit == digits[move] && model_is_floor(model, next))
            return reference->distance[model_index(model, next)] == reference->distance[index] - 1;
    }
    return digit == 5 && reference->distance[index] == 0;
}

void check_field(const Model *model, const Field *reference, double within, bmz_field_type type,
                 const void *field) {
    for (size_t i = 0; i < model_size(model); i++) {
        const int32_t distance = reference->distance[i] > within ? -1 : reference->distance[i];
        const double value = field_value(field, type, i);
        if (type == BMZ_FIELD_FLOW && distance >= 0 ? flows_downhill(model, reference, i, value)
                                                    : value == distance)
            continue;
        fail_msg("%d x %d, type %d: item %zu is %g at distance %d", model->rows, model->cols, type, i, value,
                 distance);
    }
}
