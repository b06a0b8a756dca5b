/* An edge's label as one line of text, the way that it is drawn: "go [near] / seen = true". Its
 * parts are the edge's attributes, told apart by their prefixes and suffixes; any may be absent. */

#pragma once

#include <gridwit/description.h>

G_BEGIN_DECLS

/* NULL if the text could not be read back as the same values, as when one has several lines. */
char *gw_edge_label_get (const GwNode *edge);
/* The label with each part's name in place of its value. */
char *gw_edge_label_get_form (const GwNode *edge);
/* Edits the parts that differ, in the caller's transaction. A text that is not of the form changes
 * nothing, and the error is the cause alone. */
gboolean gw_edge_label_set (GwNode *edge, const char *text, GError **error);
/* The attribute whose value is at that byte of a text that may be half typed, or NULL. */
const GwAttributeSpec *gw_edge_label_find_part (const GwNode *edge, const char *text, gsize offset);

G_END_DECLS
