#include "plugin/gw-checked-files.h"

#include "base/gw-files.h"
#include "plugin/gw-described.h"
#include "project/gw-context-private.h"

static const GwCheckTable *
get_check (const GwPlugin *plugin)
{
  if (plugin == NULL ||
      gw_plugin_get_table (plugin, GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION) != NULL)
    return NULL;
  return gw_plugin_get_table (plugin, GW_CHECK_TABLE, GW_CHECK_REVISION);
}

gboolean
gw_context_is_only_checked (const GwContext *context, const char *path)
{
  const GPtrArray *modules = gw_context_get_modules (context);

  for (guint i = 0; i < modules->len; i++)
    {
      const GwModule *module = modules->pdata[i];

      if (module->suffix != NULL && gw_file_has_suffix (path, module->suffix))
        return get_check (module->plugin) != NULL;
    }
  return FALSE;
}

const GwCheckTable *
gw_document_find_check (const GwDocument *document)
{
  return get_check (gw_document_find_plugin (document, NULL));
}

gboolean
gw_document_check_described (const GwDocument *document, GwProblems *problems)
{
  const GwDescription *description = gw_document_get_description (document);
  g_autoptr (GError) error = NULL;

  if (gw_document_find_plugin (document, &error) == NULL ||
      (description->version > 0 &&
       !gw_document_check_version (document, description->version, &error)))
    {
      gw_problems_add_error (problems, gw_document_get_path (document), error);
      return FALSE;
    }
  gw_described_check (description, gw_document_get_root (document), problems);
  return TRUE;
}
