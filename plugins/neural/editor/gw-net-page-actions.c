/* The "net" actions. Most act on the selection. */

#include <glib/gi18n-lib.h>

#include "gw-net-edits.h"
#include "gw-net-page-private.h"

static GwHistory *
get_history (GwNetPage *self)
{
  return gw_workspace_get_history (gw_page_get_workspace (GW_PAGE (self)));
}

static const GwNet *
get_net (GwNetPage *self)
{
  return gw_net_trial_get_net (self->trial);
}

static GwNode *
get_root (GwNetPage *self)
{
  return gw_trial_get_root (GW_TRIAL (self->trial));
}

static GwNetPlace
get_place (GwNetPage *self)
{
  gw_trial_update (GW_TRIAL (self->trial));
  return gw_net_trial_get_selected (self->trial);
}

static gboolean
is_hidden (GwNetPage *self, GwNetPlace place)
{
  return place.column > 0 && place.column < (int) get_net (self)->n_layers;
}

static char *
describe_limits (void)
{
  return g_strdup_printf (_ ("A network can have %d layers, and %d weights in all"),
                          GW_NET_MAX_LAYERS, GW_NET_MAX_WEIGHTS);
}

static void
begin (GwNetPage *self, const char *name)
{
  gw_trial_update (GW_TRIAL (self->trial));
  gw_history_begin (get_history (self), name);
}

/* Steps in a row with the same `key` make one. FALSE if the edit was refused. */
static gboolean
finish (GwNetPage *self, GwNetPlace dropped, gconstpointer key)
{
  gboolean fits = gw_net_refit (get_net (self), get_root (self), dropped);

  if (!fits)
    {
      g_autofree char *message = describe_limits ();

      gw_history_cancel (get_history (self));
      gw_workspace_tell (gw_page_get_workspace (GW_PAGE (self)), "%s", message);
    }
  else if (key != NULL)
    gw_history_commit_merging (get_history (self), key);
  else
    gw_history_commit (get_history (self));
  gw_trial_update (GW_TRIAL (self->trial));
  return fits;
}

void
gw_net_page_refit (GwNetPage *self)
{
  gw_net_refit (get_net (self), get_root (self), GW_NET_NOWHERE);
  gw_trial_update (GW_TRIAL (self->trial));
}

gboolean
gw_net_change_size (GwWorkspace *workspace, GwNode *layer, const char *text, GError **error)
{
  GwHistory *history = gw_workspace_get_history (workspace);
  GwNode *root = gw_node_get_parent (layer);
  g_autoptr (GwNet) before = gw_net_read (root, NULL);
  gboolean is_last = layer == before->layers[before->n_layers - 1].node;
  g_autofree char *clean = g_strstrip (g_strdup (text));
  guint64 size = 0;

  if (is_last && *clean != '\0')
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("The outputs decide the size of the last layer"));
  else if (!is_last && !g_ascii_string_to_unsigned (clean, 10, 1, GW_NET_MAX_UNITS, &size, NULL))
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("A layer has from 1 to %d units"),
                 GW_NET_MAX_UNITS);
  else
    {
      g_autofree char *limits = describe_limits ();

      gw_history_begin (history, _ ("Resize Layer"));
      gw_node_set (layer, "size", is_last ? NULL : clean);
      if (gw_net_refit (before, root, GW_NET_NOWHERE))
        {
          gw_history_commit (history);
          return TRUE;
        }
      gw_history_cancel (history);
      g_set_error_literal (error, GW_ERROR, GW_ERROR_LIMIT, limits);
    }
  return FALSE;
}

static void
edit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_inspector_focus (GW_NET_PAGE (data)->inspector);
}

static void
finish_adding (GwNetPage *self, GwNode *node)
{
  if (!finish (self, GW_NET_NOWHERE, NULL))
    return;

  gw_net_trial_select_node (self->trial, node);
  if (gw_node_is (node, "layer"))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  else if (gw_node_is (node, "class"))
    gw_inspector_focus_value (self->inspector, node, "name");
  else
    gw_inspector_focus (self->inspector);
}

static void
add_input (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  begin (self, _ ("Add Input"));
  finish_adding (self, gw_net_insert_input (get_root (self)));
}

static void
add_output (GSimpleAction *action, GVariant *kind, gpointer self)
{
  begin (self, _ ("Add Output"));
  finish_adding (self, gw_net_insert_output (get_root (self), g_variant_get_uint32 (kind)));
}

static void
warn_of_lost_weights (GwNetPage *self, gboolean were_set)
{
  if (were_set)
    gw_workspace_tell (gw_page_get_workspace (GW_PAGE (self)),
                       _ ("The next layer has random weights now. Train or evolve it again"));
}

/* After the selected column, or else before the outputs. */
static void
add_layer (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  int column = get_place (self).column;
  const GwNet *net = get_net (self);
  guint index = MIN ((guint) column, net->n_layers - 1);
  gboolean was_set = !net->layers[index].is_seeded;
  GwNode *node;

  begin (self, _ ("Add Layer"));
  node = gw_net_insert_layer (net, get_root (self), index);
  finish_adding (self, node);
  warn_of_lost_weights (self, was_set && gw_node_is_attached (node));
}

static void
resize_by (GwNetPage *self, int change, GwNetPlace dropped)
{
  GwNetPlace place = get_place (self);

  if (!is_hidden (self, place))
    return;

  const GwNetLayer *layer = &get_net (self)->layers[place.column - 1];
  int size = (int) layer->size + change;

  if (size < 1 || size > GW_NET_MAX_UNITS)
    {
      gw_workspace_tell (gw_page_get_workspace (GW_PAGE (self)),
                         _ ("A layer has from 1 to %d units"), GW_NET_MAX_UNITS);
      return;
    }
  begin (self, _ ("Resize Layer"));
  gw_node_set_number (layer->node, "size", size);
  finish (self, dropped, layer->node);
}

static void
resize (GSimpleAction *action, GVariant *change, gpointer self)
{
  resize_by (self, g_variant_get_int32 (change), GW_NET_NOWHERE);
}

/* The selected unit's output, or NULL. */
static const GwNetOutput *
get_output (GwNetPage *self)
{
  GwNetPlace place = get_place (self);
  const GwNet *net = get_net (self);

  if (place.column != (int) net->n_layers || place.unit == GW_NET_HEADING)
    return NULL;
  return &net->outputs[gw_net_find_output (net, (guint) place.unit)];
}

/* Another of what is selected. */
static void
insert (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const GwNetOutput *output = get_output (self);
  GwNetPlace place = get_place (self);

  if (place.column <= 0)
    add_input (NULL, NULL, self);
  else if (is_hidden (self, place) && place.unit == GW_NET_HEADING)
    add_layer (NULL, NULL, self);
  else if (is_hidden (self, place))
    resize_by (self, 1, GW_NET_NOWHERE);
  else if (output == NULL)
    gtk_menu_button_popup (GW_NET_PAGE (self)->add_output);
  else
    {
      gboolean is_class = output->kind == GW_NET_CLASS;

      begin (self, is_class ? _ ("Add Class") : _ ("Add Output"));
      finish_adding (self, is_class ? gw_net_insert_class (output->node)
                                    : gw_net_insert_output (get_root (self), output->kind));
    }
}

static GwNode *
find_class (const GwNetOutput *output, guint unit)
{
  guint index = output->first_unit;

  GW_FOR_EACH_CHILD (node, output->node, "class")
    if (!gw_node_is_off (node) && index++ == unit)
      return node;
  return output->node;
}

static void
remove_selected (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwNetPage *self = data;
  const GwNetOutput *output = get_output (self);
  GwNetPlace place = get_place (self);
  GwNode *node = gw_net_trial_get_selected_node (self->trial);

  if (is_hidden (self, place) && place.unit != GW_NET_HEADING)
    {
      resize_by (self, -1, place);
      return;
    }
  if (node == get_root (self) || (gw_node_is (node, "layer") && !is_hidden (self, place)))
    return;
  if (output != NULL && output->kind == GW_NET_CLASS && output->n_units > 1)
    node = find_class (output, (guint) place.unit);

  warn_of_lost_weights (self,
                        is_hidden (self, place) && !get_net (self)->layers[place.column].is_seeded);
  begin (self, _ ("Remove"));
  gw_node_remove (node);
  finish (self, GW_NET_NOWHERE, NULL);

  /* What took its place, so that the keys go on working. */
  const GwNet *net = get_net (self);

  if (place.unit != GW_NET_HEADING)
    place.unit =
        MIN (place.unit, (int) (place.column == 0 ? net->n_inputs : net->n_output_units) - 1);
  gw_net_trial_select (self->trial, place);
}

static void
set_activation (GwNetPage *self, const char *name)
{
  GwNetPlace place = get_place (self);
  GwNode *node;

  if (place.column <= 0)
    return;
  begin (self, _ ("Change Activation"));
  node = gw_net_ensure_layer (get_net (self), get_root (self), (guint) place.column - 1);
  gw_node_set (node, "activation", name);
  finish (self, GW_NET_NOWHERE, NULL);
}

static void
choose_activation (GSimpleAction *action, GVariant *name, gpointer self)
{
  set_activation (self, g_variant_get_string (name, NULL));
}

static void
next_activation (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  int column = get_place (self).column;

  if (column <= 0)
    return;

  const GwChoice *next =
      &gw_net_activation_choices[get_net (self)->layers[column - 1].activation + 1];

  set_activation (self, (next->value != NULL ? next : gw_net_activation_choices)->value);
}

static void
randomise (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  begin (self, _ ("Randomise Weights"));
  gw_net_forget (get_net (self), get_root (self));
  finish (self, GW_NET_NOWHERE, NULL);
}

static void
show_view (GSimpleAction *action, GVariant *name, gpointer self)
{
  gw_net_page_show_view (self, g_variant_get_string (name, NULL));
}

void
gw_net_page_add_actions (GwNetPage *self)
{
  static const GActionEntry entries[] = {
    { "activation", choose_activation, "s", "''" },
    { "add-input", add_input },
    { "add-layer", add_layer },
    { "add-output", add_output, "u" },
    { "edit", edit },
    { "insert", insert },
    { "next-activation", next_activation },
    { "randomise", randomise },
    { "remove", remove_selected },
    { "resize", resize, "i" },
    { "view", show_view, "s" },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), self);
  self->activation_action =
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (group), "activation"));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "net", G_ACTION_GROUP (group));
}
