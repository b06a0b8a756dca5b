/* The dialogs, colours and actions that differ between GTK's versions, each behind one function. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef enum
{
  GW_CHOOSE_OPEN,
  GW_CHOOSE_OPEN_MANY, /* the function is called for each */
  GW_CHOOSE_SAVE,
  GW_CHOOSE_FOLDER,
} GwChooseMode;

/* Not called if the designer cancels, or `parent` is gone. */
typedef void (*GwChosenFunc) (GtkWidget *parent, const char *path);

/* `start` is a folder, or the file to suggest when saving. It and `filter` may be NULL. */
void gw_choose_file (GtkWidget *parent,
                     GwChooseMode mode,
                     const char *title,
                     const char *start,
                     GtkFileFilter *filter,
                     GwChosenFunc func);

typedef struct
{
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} GwAnswer;

typedef void (*GwAnsweredFunc) (GtkWidget *parent, const char *id, GtkWidget *extra);

/* The answers run up to a zeroed one: Escape gives the first, and Enter the last unless that is
 * destructive. `extra` is a widget to show under the plain text of `body`, or NULL; `func` may be
 * NULL too. */
void gw_ask (GtkWidget *parent,
             const char *heading,
             const char *body,
             GtkWidget *extra,
             const GwAnswer *answers,
             GwAnsweredFunc func);

/* Allows or forbids an answer of the question that shows `extra`, once that is mapped. */
void gw_allow_answer (GtkWidget *extra, const char *id, gboolean allowed);

/* Plain text, with a button to close it. */
void gw_show_error (GtkWidget *parent, const char *heading, const char *body);
void gw_show_about (GtkWindow *parent);

/* Call after giving `widget` another parent: GTK 4.8 then leaves the buttons and menus in it cut
 * off from the actions that it holds. */
void gw_reconnect_actions (GtkWidget *widget);

/* A swatch that opens a colour chooser. Use only its "rgba" property. */
GtkWidget *gw_colour_button_new (const char *title);

/* A colour of the theme, such as "accent_bg_color". */
GdkRGBA gw_get_theme_colour (GtkWidget *widget, const char *name);

G_END_DECLS
