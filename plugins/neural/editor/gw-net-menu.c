#include "gw-net-menu.h"

#include <glib/gi18n-lib.h>

#include "kit/gw-menu-hooks.h"
#include "kit/gw-number-uses.h"

/* The menu keeps it. */
static GMenu *
add_section (GMenu *menu, const char *title)
{
  GMenu *section = g_menu_new ();

  g_menu_append_section (menu, title, G_MENU_MODEL (section));
  g_object_unref (section);
  return section;
}

static void
append_numbered (GMenu *menu, const char *label, const char *action, guint number)
{
  g_autofree char *detailed = g_strdup_printf ("%s(uint32 %u)", action, number);

  g_menu_append (menu, label, detailed);
}

GMenuModel *
gw_net_output_menu_new (void)
{
  GMenu *menu = g_menu_new ();

  append_numbered (menu, _ ("_Number"), "net.add-output", GW_NET_NUMBER);
  append_numbered (menu, _ ("_Yes or No"), "net.add-output", GW_NET_BOOLEAN);
  append_numbered (menu, _ ("_Class"), "net.add-output", GW_NET_CLASS);
  append_numbered (menu, _ ("_Action"), "net.add-output", GW_NET_ACTION);
  append_numbered (menu, _ ("_Steering"), "net.add-output", GW_NET_STEER);
  return G_MENU_MODEL (menu);
}

static void
fill_for_layer (GMenu *menu, gboolean is_hidden, gboolean is_unit)
{
  GMenu *section = add_section (menu, _ ("Activation"));

  for (const GwChoice *choice = gw_net_activation_choices; choice->value != NULL; choice++)
    {
      g_autofree char *action = g_strconcat ("net.activation::", choice->value, NULL);

      g_menu_append (section, _ (choice->label), action);
    }
  if (!is_hidden)
    return;

  section = add_section (menu, NULL);
  g_menu_append (section, _ ("Add _Unit"), "net.resize(1)");
  g_menu_append (section, is_unit ? _ ("_Remove Unit") : _ ("_Remove Layer"), "net.remove");
}

static void
fill_for_end (GMenu *menu, const GwNode *node)
{
  GMenu *section = add_section (menu, NULL);
  gboolean has_classes = g_strcmp0 (gw_node_get (node, "gives"), "class") == 0;

  g_menu_append (section, _ ("_Edit"), "net.edit");
  if (has_classes)
    g_menu_append (section, _ ("Add _Class"), "net.insert");
  g_menu_append (section, has_classes ? _ ("_Remove Class") : _ ("_Remove"), "net.remove");
}

GMenuModel *
gw_net_menu_new (GwNetTrial *trial, GtkWidget *widget)
{
  GwWorkspace *workspace = gw_trial_get_workspace (GW_TRIAL (trial));
  GwNetPlace place = gw_net_trial_get_selected (trial);
  GwNode *node = gw_net_trial_get_selected_node (trial);
  gboolean is_root = gw_node_get_parent (node) == NULL;
  g_autoptr (GMenuModel) outputs = gw_net_output_menu_new ();
  GMenu *menu = g_menu_new ();
  GMenu *section;

  if (gw_node_is (node, "layer"))
    fill_for_layer (menu, place.column < (int) gw_net_trial_get_net (trial)->n_layers,
                    place.unit != GW_NET_HEADING);
  else if (!is_root)
    fill_for_end (menu, node);

  section = add_section (menu, NULL);
  g_menu_append (section, _ ("Add _Input"), "net.add-input");
  g_menu_append (section, _ ("Add _Layer"), "net.add-layer");
  g_menu_append_submenu (section, _ ("Add _Output"), outputs);

  section = add_section (menu, NULL);
  if (gw_node_is (node, "action"))
    gw_menu_hooks_fill_for_node (gw_workspace_get_menu_hooks (workspace), node, section);
  gw_number_uses_fill_menu (workspace, widget, &(GwNumberSite){ .node = node, .is_whole = TRUE },
                            section);
  if (is_root)
    g_menu_append (section, _ ("Randomise _Weights"), "net.randomise");
  return G_MENU_MODEL (menu);
}
