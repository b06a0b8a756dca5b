/* Gathers the commands that apply now from the window's own buttons, menus and keys. */

#pragma once

#include "editor/gw-window.h"

G_BEGIN_DECLS

typedef struct
{
  char *place; /* the menu or panel that has it, or NULL */
  char *title;
  char *hint; /* or NULL */
  char *keys; /* as people read them, or NULL */
  gboolean is_on;

  GtkWidget *owner; /* weak; who can activate it */
  char *action;     /* detailed */
} GwCommand;

/* GwCommands: those of the page last used and its panels, and then the window's. */
GPtrArray *gw_find_commands (GwWindow *window);
/* Does nothing if it no longer applies. */
void gw_command_run (const GwCommand *command);

G_END_DECLS
