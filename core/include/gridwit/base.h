/* What every plugin header builds on: GLib, errors, values and spelling help. */

#pragma once

#include <glib.h>
#include <gridwit/gridwit.h>

G_BEGIN_DECLS

typedef struct GwCompiler GwCompiler;
typedef struct GwDocument GwDocument;
typedef struct GwExpr GwExpr;
typedef struct GwInstance GwInstance;
typedef struct GwNode GwNode;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwAgent, gw_agent_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwContext, gw_context_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFlowField, gw_flow_field_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwGrid, gw_grid_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPath, gw_path_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwProgram, gw_program_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRecorder, gw_recorder_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWorld, gw_world_free)

#define GW_ERROR (gw_error_quark ())
GQuark gw_error_quark (void);

typedef enum
{
  GW_ERROR_INVALID,        /* the input is wrong */
  GW_ERROR_NOT_FOUND,      /* a file or a name is missing */
  GW_ERROR_UNSUPPORTED,    /* the input may be right, but Gridwit cannot use it */
  GW_ERROR_MISSING_PLUGIN, /* no loaded plugin does the job */
  GW_ERROR_LIMIT,          /* the input is past a stated limit */
  GW_ERROR_IO,
} GwErrorCode;

/* Sets "path:line: message", or "path: message" for line 0. Returns FALSE. */
gboolean gw_set_file_error (
    GError **error, GwErrorCode code, const char *path, guint line, const char *format, ...)
    G_GNUC_PRINTF (5, 6);

/* The name that files use: "boolean", "number", "text", "point" or "object". */
const char *gw_type_get_name (GwType type);
/* Takes any letter case; GW_TYPE_NONE for an unknown name. */
GwType gw_type_from_name (const char *name);
/* Translated, to stand in a message: "a number". */
const char *gw_type_describe (GwType type);

GwValue gw_value_boolean (gboolean boolean);
GwValue gw_value_number (double number);
GwValue gw_value_string (const char *string);
GwValue gw_value_point (GwPoint point);
GwValue gw_value_object (GwObjectId object);
/* False, 0, "", (0, 0) or nobody. */
GwValue gw_value_zero (GwType type);
gboolean gw_value_equal (const GwValue *a, const GwValue *b);
/* For people: true, 1.5, calm, (3, 4), #7. Numbers read back exactly. */
char *gw_value_to_string (const GwValue *value);
/* Reads plain text as typed in a cell or an option: true, Yes, 0; 1.5; any text; "3,4". */
gboolean
gw_value_parse (GwContext *context, GwType type, const char *text, GwValue *value, GError **error);

/* Plain data is a GVariant of one of these types, with lists and maps at most so deep:
 *
 *   ()  nil        s     text                        av     a list
 *   b   boolean    (dd)  point                       a{sv}  a map, in strcmp() order of its keys
 *   d   number     u     object, by its GwObjectId
 */
#define GW_DATA_MAX_DEPTH 32

/* A value as floating plain data, and back; nil, a list or a map gives GW_TYPE_NONE. */
GVariant *gw_value_to_variant (const GwValue *value);
GwValue gw_value_from_variant (GwContext *context, GVariant *variant);

/* A whole text as a finite number with a decimal point, in any locale. */
gboolean gw_parse_number (const char *text, double *number);
/* true, yes, on, 1 and their opposites, in any letter case. */
gboolean gw_parse_boolean (const char *text, gboolean *boolean);
/* The shortest text that reads back as `number`, in any locale. Returns `buffer`. */
const char *gw_format_number (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double number);

/* Finds what a misspelt name meant: set `typed`, offer every candidate, then read `best`. */
typedef struct
{
  const char *typed;
  const char *best; /* NULL while nothing is close */
  guint distance;
} GwSpelling;

void gw_spelling_offer (GwSpelling *spelling, const char *candidate);
/* `message`, followed by "; did you mean “best”?" if anything was close. */
char *gw_spelling_explain (const GwSpelling *spelling, const char *format, ...)
    G_GNUC_PRINTF (2, 3);

G_END_DECLS
