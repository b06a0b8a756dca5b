/* What plugins can make of a number in any document, offered in the context menu of whatever shows
 * it. */

#pragma once

#include "kit/forms/gw-field.h"
#include "kit/gw-workspace.h"

G_BEGIN_DECLS

/* A value that may be a number, or hold some. */
typedef struct
{
  GwNode *node;
  const char *attribute; /* NULL for the text */
  const char *property;  /* if set, the node's property of that name, which it may only inherit */
  gboolean is_whole;     /* all the numbers in and below the node, in place of those two */
  guint cursor;          /* in bytes of the value */
} GwNumberSite;

typedef struct
{
  const char *label; /* translated when shown */
  gboolean (*applies) (const GwNumberSite *site);
  void (*start) (GtkWidget *parent, GwWorkspace *workspace, const GwNumberSite *site);
} GwNumberUse;

/* Appends an item for each use that applies. They work in a menu of `widget`, or of a child of it,
 * until the next call for that widget. */
void gw_number_uses_fill_menu (GwWorkspace *workspace,
                               GtkWidget *widget,
                               const GwNumberSite *site,
                               GMenu *menu);

/* Fills in all of `site` but the cursor, or returns FALSE. */
typedef gboolean (*GwNumberSiteFunc) (gpointer data, GwField *field, GwNumberSite *site);

/* Adds them to a field's own menu, whenever that opens. It does nothing for NULL, or a field that
 * takes no text. */
void gw_field_offer_number_uses (GwField *field,
                                 GwWorkspace *workspace,
                                 GwNumberSiteFunc func,
                                 gpointer data);
/* The same for a view of a whole plain-text document, about the line that the menu is opened on. */
void
gw_text_view_offer_number_uses (GtkTextView *view, GwWorkspace *workspace, GwDocument *document);

G_END_DECLS
