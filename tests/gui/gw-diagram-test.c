#include "gw-diagram-test.h"

static void
outline_node (GString *outline, const GwNode *node)
{
  g_string_append (outline, gw_node_get_name (node));
  for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
    {
      const char *name = gw_node_get_attribute_name (node, i);

      if (!g_str_has_prefix (name, "gw:") && !g_str_has_prefix (name, "xmlns") &&
          !g_str_equal (name, "version"))
        g_string_append_printf (outline, " %s=%s", name, gw_node_get (node, name));
    }
  GW_FOR_EACH_CHILD (child, node, NULL)
    {
      g_string_append (outline, " {");
      outline_node (outline, child);
      g_string_append_c (outline, '}');
    }
}

const char *
gw_diagram_test_save (GwGui *gui, const char *path)
{
  gw_gui_save (gui);
  return gw_test_read (path);
}

void
gw_diagram_test_assert_saved (GwGui *gui, const char *path, const char *expected)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwDocument) document =
      gw_document_parse_text (context, path, gw_diagram_test_save (gui, path), NULL);
  g_autoptr (GString) outline = g_string_new (NULL);

  outline_node (outline, gw_document_get_root (document));
  g_assert_cmpstr (outline->str, ==, expected);
}

void
gw_diagram_test_name (GwGui *gui, const char *title)
{
  gw_gui_wait_for_target (gui, "rename");
  gw_gui_type (gui, title);
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "selected", title);
}

void
gw_diagram_test_choose (GwGui *gui, const char *target, const char *item)
{
  gw_gui_right_click (gui, target);
  gw_gui_wait_for_target (gui, item);
  gw_gui_screenshot (gui, "diagram-menu");
  gw_gui_click (gui, item);
}
