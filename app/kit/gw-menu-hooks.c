#include "kit/gw-menu-hooks.h"

#define HOOKS_KEY "gw-menu-hooks"

struct _GwMenuHooks
{
  GObject parent_instance;
};

enum
{
  NODE_MENU,
  VALUE_MENU,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (GwMenuHooks, gw_menu_hooks, G_TYPE_OBJECT)

GwMenuHooks *
gw_workspace_get_menu_hooks (GwWorkspace *workspace)
{
  if (g_object_get_data (G_OBJECT (workspace), HOOKS_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (workspace), HOOKS_KEY,
                            g_object_new (GW_TYPE_MENU_HOOKS, NULL), g_object_unref);
  return g_object_get_data (G_OBJECT (workspace), HOOKS_KEY);
}

void
gw_menu_hooks_fill_for_node (GwMenuHooks *self, GwNode *node, GMenu *section)
{
  g_signal_emit (self, signals[NODE_MENU], 0, node, section);
}

void
gw_menu_hooks_fill_for_value (GwMenuHooks *self, const GwLiveValue *value, GMenu *section)
{
  g_signal_emit (self, signals[VALUE_MENU], 0, value, section);
}

static void
gw_menu_hooks_class_init (GwMenuHooksClass *klass)
{
  signals[NODE_MENU] = g_signal_new ("node-menu", GW_TYPE_MENU_HOOKS, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_MENU);
  signals[VALUE_MENU] = g_signal_new ("value-menu", GW_TYPE_MENU_HOOKS, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_MENU);
}

static void
gw_menu_hooks_init (GwMenuHooks *self)
{
}
