/* libfuzzylite, for C. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct GwFuzzylite GwFuzzylite;

/* An engine with one input and one output, from the text of a .fll file. */
GwFuzzylite *gw_fuzzylite_new (const char *text);
void gw_fuzzylite_free (GwFuzzylite *peer);
double gw_fuzzylite_evaluate (GwFuzzylite *peer, double input);

G_END_DECLS
