#include "kit/gw-node-name.h"

#include <glib/gi18n-lib.h>

#include "plugin/gw-described.h"

#define MAX_CHARACTERS 40

static char *
quote (const char *text)
{
  g_autofree char *start =
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_CHARACTERS));
  g_autofree char *shown = g_strconcat (start, text[strlen (start)] != '\0' ? "…" : "", NULL);

  /* Translators: the name of a node in a diagram. */
  return g_strdup_printf (_ ("“%s”"), g_strdelimit (shown, "\n\r\t", ' '));
}

static const char *
get_label (const GwDescription *description, const GwNode *node)
{
  const GwKindSpec *kind = gw_description_find_kind (description, node);

  return kind != NULL ? gw_description_translate (description, kind->label)
                      : gw_node_get_name (node);
}

static char *
name_node (const GwDescription *description, const GwNode *node)
{
  const char *title = gw_described_get_title (description, node);
  g_autofree char *quoted = title != NULL ? quote (title) : NULL;

  if (quoted == NULL)
    return g_strdup (get_label (description, node));
  /* Translators: a kind of node, and its name in quotes. */
  return g_strdup_printf (C_ ("node", "%s %s"), get_label (description, node), quoted);
}

static char *
name_edge (const GwDescription *description, const GwNode *edge, const GwKindSpec *kind)
{
  const GwNode *source = gw_node_get_parent (edge);
  const GwAttributeSpec *attribute = gw_kind_find_use (kind, GW_USE_TARGETS);
  const char *targets = attribute != NULL ? gw_attribute_get (attribute, edge) : NULL;
  const char *title = gw_described_get_title (description, source);
  g_autofree char *from =
      title != NULL ? quote (title) : g_strdup (get_label (description, source));
  g_autofree char *to = targets != NULL ? quote (targets) : NULL;

  if (to == NULL)
    /* Translators: a kind of arrow, and the node that has it. */
    return g_strdup_printf (_ ("%s in %s"), get_label (description, edge), from);
  /* Translators: a kind of arrow, and the nodes at its ends. */
  return g_strdup_printf (_ ("%s from %s to %s"), get_label (description, edge), from, to);
}

char *
gw_node_get_display_name (const GwNode *element)
{
  const GwDescription *description = gw_document_get_description (gw_node_get_document (element));

  for (; description != NULL && element != NULL; element = gw_node_get_parent (element))
    {
      const GwKindSpec *kind = gw_description_find_kind (description, element);

      if (kind != NULL && kind->role == GW_ROLE_NODE)
        return name_node (description, element);
      if (kind != NULL && kind->role == GW_ROLE_EDGE && gw_node_get_parent (element) != NULL)
        return name_edge (description, element, kind);
    }
  return NULL;
}
