/* Finds a text from a few of its letters, in any script. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A text without its case and accents. Free it with g_free(). */
typedef struct GwMatchText GwMatchText;

/* What comes before the byte `name_start`, such as a folder, counts for less. */
GwMatchText *gw_match_text_new (const char *text, gsize name_start);

/* Above 0 if each word of the query is in `text`, its letters in order; more for letters that stand
 * together or begin words. A word may instead stand whole in `extra`, which may be NULL. */
int gw_match_score (const GwMatchText *query, const GwMatchText *text, const GwMatchText *extra);

G_END_DECLS
