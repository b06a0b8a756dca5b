/* The events and objects that documents know, as sets of names. */

#include <string.h>

#include "level/gw-level.h"
#include "project/gw-context-private.h"
#include "project/gw-name-uses.h"
#include "project/gw-world-events.h"

gboolean
gw_event_is_within (const char *event, const char *broader)
{
  gsize length = strlen (broader);

  return strncmp (event, broader, length) == 0 && (event[length] == '\0' || event[length] == '.');
}

gboolean
gw_event_is_built_in (const GwContext *context, const char *event)
{
  for (guint i = 0; i < context->descriptions->len; i++)
    {
      const GwNamesSpec *names = ((const GwDescription *) context->descriptions->pdata[i])->names;

      for (const GwEventSpec *spec = names != NULL ? names->events : NULL;
           spec != NULL && spec->name != NULL; spec++)
        if (gw_event_is_within (event, spec->name) || gw_event_is_within (spec->name, event))
          return TRUE;
    }
  return gw_event_find_family (event) != NULL;
}

void
gw_document_gather_events (GwDocument *document, GHashTable *events)
{
  const GwDescription *description = gw_document_get_description (document);
  g_autoptr (GArray) uses =
      description != NULL ? gw_document_list_names (document, description) : NULL;

  for (guint i = 0; uses != NULL && i < uses->len; i++)
    {
      const GwNameUse *use = &g_array_index (uses, GwNameUse, i);
      gsize length = use->kind == GW_NAME_EVENT ? strcspn (use->name, "*") : 0;

      while (length > 0 && use->name[length - 1] == '.')
        length--;
      if (length > 0)
        g_hash_table_add (events, g_strndup (use->name, length));
    }
}

void
gw_document_gather_objects (GwDocument *document, GHashTable *names, GHashTable *classes)
{
  g_autoptr (GwLevel) level = gw_document_classify (document) == GW_FILE_LEVEL
                                  ? gw_level_load_ignoring_images (document, NULL, NULL)
                                  : NULL;

  for (guint i = 0; level != NULL && i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];

      if (*object->name != '\0')
        g_hash_table_add (names, g_strdup (object->name));
      if (*object->class_name != '\0')
        g_hash_table_add (classes, g_strdup (object->class_name));
    }
}
