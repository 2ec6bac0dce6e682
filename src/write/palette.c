/* The ramp is an arc through Björn Ottosson's OKLab space, in which equal steps look equal. */
#include "write/palette.h"

#include <math.h>

static uint8_t encoded(double light) {
    light = fmin(fmax(light, 0), 1);
    return (uint8_t)lround(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055));
}

static double cubed(double value) { return value * value * value; }

static Colour from_oklab(double lightness, double a, double b) {
    const double l = cubed(lightness + 0.3963377774 * a + 0.2158037573 * b);
    const double m = cubed(lightness - 0.1055613458 * a - 0.0638541728 * b);
    const double s = cubed(lightness - 0.0894841775 * a - 1.2914855480 * b);
    return (Colour){encoded(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
                    encoded(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
                    encoded(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s)};
}

Colour bmz_ramp(double share) {
    share = fmin(fmax(share, 0), 1);
    const double hue = 1.72 + 3.4 * share; /* radians */
    /* sRGB has the least room around cyan, so the chroma dips there. */
    const double chroma = 0.108 + 0.2 * (share - 0.57) * (share - 0.57);
    return from_oklab(0.91 - 0.48 * share, chroma * cos(hue), chroma * sin(hue));
}
