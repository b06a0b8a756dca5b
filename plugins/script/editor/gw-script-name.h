/* Something that a script can use, as the completion and the reference show it. */

#pragma once

#include <gtksourceview/gtksource.h>

G_BEGIN_DECLS

/* In the order shown. */
typedef enum
{
  GW_NAME_VARIABLE,
  GW_NAME_SENSE,
  GW_NAME_ACTION,
  GW_NAME_EFFECT,
  GW_NAME_TEMPLATE, /* a function for the script to define */
  GW_NAME_MATHS,
  GW_NAME_LIBRARY,
  GW_NAME_KEYWORD,
  GW_NAME_WORD,       /* found in the file */
  GW_NAME_EVENT_TEXT, /* these two stand in quotes */
  GW_NAME_OBJECT_TEXT,
} GwNameKind;

#define GW_TYPE_SCRIPT_NAME (gw_script_name_get_type ())
G_DECLARE_FINAL_TYPE (GwScriptName, gw_script_name, GW, SCRIPT_NAME, GObject)

struct _GwScriptName
{
  GObject parent_instance;

  GwNameKind kind;
  char *name;
  char *parameters; /* "(target, [speed])"; NULL unless it is a function */
  char *summary;    /* or NULL */
  char *text;       /* to insert, with the part to be typed over between ‹ and › */
};

/* The text to insert is the name, and a call with the parameters that are not in brackets. */
GwScriptName *
gw_script_name_new (GwNameKind kind, const char *name, const char *parameters, const char *summary);
/* Puts its text in place of a range, as one undo step, with further lines indented to match. */
void gw_script_name_insert (GwScriptName *self, GtkTextIter *start, GtkTextIter *end);
/* The same at the end of the file, after an empty line. */
void gw_script_name_append (GwScriptName *self, GtkTextBuffer *buffer);

/* Translated; a heading for all of that kind. */
const char *gw_name_kind_get_title (GwNameKind kind);

G_END_DECLS
