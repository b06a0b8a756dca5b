/* Tells Gridwit's words from the designer's, and translated ones from those left in English. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct GwWording GwWording;

/* `catalogue` is a compiled .mo file, or NULL for English. */
GwWording *gw_wording_new (const char *catalogue);
void gw_wording_free (GwWording *self);

/* The designer's words are those typed, and the names and texts of a folder's files. */
void gw_wording_add_text (GwWording *self, const char *text);
void gw_wording_add_folder (GwWording *self, const char *folder);

/* Each way in which that English may be shown, itself last. */
GStrv gw_wording_translate (const GwWording *self, const char *english);
/* Whether it has a word that is not the designer's. */
gboolean gw_wording_is_ours (const GwWording *self, const char *text);
/* The first English in it that the catalogue does not account for, or NULL. */
char *gw_wording_find_english (const GwWording *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWording, gw_wording_free)

G_END_DECLS
