/* Comparing strings of UTF-8, in ways that no locale affects. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

gboolean gw_is_same_but_for_case (const char *a, const char *b);
/* The same without allocating, for use in a tick. It goes letter by letter, so ß is not ss. */
gboolean gw_has_same_letters (const char *a, const char *b);

/* For sorting an array of strings by their bytes. */
int gw_compare_strings (gconstpointer a, gconstpointer b);

G_END_DECLS
