/* What plugins can make of a table. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

typedef struct
{
  const char *label; /* this and `tooltip` are translated when shown */
  const char *tooltip;
  void (*start) (GtkWidget *parent, GwWorkspace *workspace, GwDocument *table);
} GwTableUse;

/* A button "use-table:ID" for each plugin whose editor module has a use. */
GtkWidget *gw_table_uses_new (GwWorkspace *workspace, GwDocument *table);

G_END_DECLS
