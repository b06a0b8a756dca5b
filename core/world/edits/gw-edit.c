/* Whom an edit concerns. */

#include "world/edits/gw-edit.h"

#include "behaviour/gw-succession.h"
#include "project/gw-project.h"

GwEdit *
gw_edit_new (GPtrArray *differences)
{
  GwEdit *edit = g_new0 (GwEdit, 1);

  edit->differences = differences;
  edit->touched = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) gw_program_unref, NULL);
  for (guint i = 0; i < differences->len; i++)
    {
      const GwDifference *difference = differences->pdata[i];
      GwFileKind kind = gw_document_classify (difference->document);

      if (kind == GW_FILE_PROJECT)
        edit->in_project = TRUE;
      else if (kind == GW_FILE_BEHAVIOUR)
        edit->in_behaviours = TRUE;
      else if (!gw_difference_is_only_cells (difference))
        edit->in_level = TRUE;
    }
  return edit;
}

void
gw_edit_free (GwEdit *edit)
{
  g_hash_table_unref (edit->touched);
  g_ptr_array_unref (edit->differences);
  g_free (edit);
}

gboolean
gw_edit_is_only_cells (const GwEdit *edit)
{
  return !edit->in_project && !edit->in_behaviours && !edit->in_level;
}

gboolean
gw_edit_touches (GwEdit *edit, GwProgram *program)
{
  GwContext *context = gw_document_get_context (program->document);
  gboolean is_touched = edit->in_project;
  gpointer known;

  if (g_hash_table_lookup_extended (edit->touched, program, NULL, &known))
    return GPOINTER_TO_INT (known);

  for (guint i = 0; !is_touched && i < edit->differences->len; i++)
    {
      const GwDifference *difference = edit->differences->pdata[i];

      is_touched = gw_program_depends_on (
          program, gw_context_intern (context, gw_document_get_path (difference->document)));
    }
  g_hash_table_insert (edit->touched, gw_program_ref (program), GINT_TO_POINTER (is_touched));
  return is_touched;
}

/* What it runs may have been chosen in play, and a fault may be the level's doing. */
gboolean
gw_edit_stirs (GwEdit *edit, const GwAgent *agent)
{
  return gw_edit_touches (edit, agent->program) ||
         (edit->in_behaviours && agent->n_computed_tasks > 0) ||
         (edit->in_level && agent->fault != NULL);
}
