#include "gw-train-use.h"

#include <glib/gi18n-lib.h>

#include "../gw-net.h"
#include "../gw-train.h"
#include "kit/gw-dialogs.h"
#include "project/gw-project.h"

static char *
get_table (GwDocument *network)
{
  g_auto (GwTrainOptions) options = { 0 };

  return gw_train_options_read (&options, network);
}

gboolean
gw_network_awaits_training (GwDocument *network)
{
  g_autofree char *table = get_table (network);

  return table != NULL && gw_node_get_child (gw_document_get_root (network), "input") == NULL;
}

/* By way of a draft, so that naming the table is no undo step. */
static GwDocument *
create_network (GwContext *context, const char *path, const char *table, GError **error)
{
  g_autoptr (GwDocument) draft =
      gw_document_parse_text (context, path, gw_net_description.blank, error);
  GwTrainOptions options = GW_TRAIN_OPTIONS_INIT;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  if (draft == NULL)
    return NULL;
  gw_train_options_write (&options, table, draft);
  bytes = gw_document_write (draft);
  text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return gw_context_create (context, path, text, error);
}

/* Beside the table, under the first name that is free. One that only waits for it is used again. */
static GwDocument *
find_network (GwContext *context, const char *table, GError **error)
{
  g_autofree char *stem = g_strdup (table);
  char *dot = strrchr (stem, '.');

  if (dot != NULL && strchr (dot, G_DIR_SEPARATOR) == NULL)
    *dot = '\0';
  for (guint number = 1;; number++)
    {
      g_autofree char *path =
          number > 1 ? g_strdup_printf ("%s-%u%s", stem, number, gw_net_description.suffix)
                     : g_strconcat (stem, gw_net_description.suffix, NULL);
      GwDocument *open = gw_context_find_document (context, path);
      g_autofree char *its_table = open != NULL ? get_table (open) : NULL;

      if (open != NULL && g_strcmp0 (its_table, table) == 0 && gw_network_awaits_training (open))
        return open;
      if (open == NULL && !gw_context_check_readable (context, path, NULL))
        return create_network (context, path, table, error);
    }
}

static void
start (GtkWidget *parent, GwWorkspace *workspace, GwDocument *table)
{
  g_autoptr (GError) error = NULL;
  GwDocument *network =
      find_network (gw_workspace_get_context (workspace), gw_document_get_path (table), &error);

  if (network != NULL)
    gw_workspace_reveal (workspace, gw_document_get_root (network), FALSE);
  else
    gw_show_error (parent, _ ("Cannot Make the Network"), error->message);
}

const GwTableUse gw_train_table_use = {
  .label = N_ ("Train a Network…"),
  .tooltip = N_ ("Make a Neural Network That Predicts Some Columns from the Others"),
  .start = start,
};
