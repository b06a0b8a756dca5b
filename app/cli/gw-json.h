/* Adds values to a JSON result so that it stays valid, whatever they hold. `name` is the member to
 * set, or NULL within an array. */

#pragma once

#include <gridwit/problems.h>
#include <json-glib/json-glib.h>

G_BEGIN_DECLS

void gw_json_begin_array (JsonBuilder *json, const char *name);
void gw_json_begin_object (JsonBuilder *json, const char *name);

/* NULL gives null. */
void gw_json_add_text (JsonBuilder *json, const char *name, const char *text);
/* The same for a path or a message: see gw_cli_shorten(). */
void gw_json_add_shortened (JsonBuilder *json, const char *name, const char *text);
/* An infinity or NaN gives null. */
void gw_json_add_number (JsonBuilder *json, const char *name, double number);
/* A point is [x, y], an object its number, and nobody or an undefined value null. */
void gw_json_add_value (JsonBuilder *json, const char *name, const GwValue *value);
/* The entries of a map with text keys, as members of the open object. */
void gw_json_add_members (JsonBuilder *json, GVariant *map);
/* An element of an array. */
void gw_json_add_problem (JsonBuilder *json, const GwProblem *problem);

G_END_DECLS
