/* The editions of one run, and the context that shows one of them at a time. */

#pragma once

#include "document/gw-mirror.h"
#include "play/gw-stage.h"

G_BEGIN_DECLS

/* A file that the run has asked for. */
typedef struct
{
  char *path;
  GwMirror *mirror;    /* NULL until it could be opened */
  GwVersion *captured; /* the last that a capture has weighed, or NULL */
  GBytes *bytes;       /* of one that is no document, as first read; else NULL */
} GwRunFile;

typedef struct
{
  grefcount references;
  GwContext *source;
  GwContext *context;
  GPtrArray *files;
  GHashTable *files_by_path;
  GwRunFile *project; /* NULL if the source has no project's folder */
  GwEdition *shown;   /* NULL once that has been freed */
} GwArchive;

struct GwEdition
{
  grefcount references;
  GwArchive *archive;
  GHashTable *versions; /* by GwRunFile */
  GHashTable *errors;   /* likewise, why it could not be opened */
};

GwArchive *gw_archive_new (GwContext *source);
GwArchive *gw_archive_ref (GwArchive *archive);
void gw_archive_unref (GwArchive *archive);
/* The file as the source now has it, which the archive keeps until it is next asked. */
GwVersion *gw_archive_take_version (GwArchive *archive, GwRunFile *file, GError **error);
/* The source's node that a problem of the context is at, or NULL. */
GwNode *gw_archive_find_original (const GwArchive *archive, const GwProblem *problem);

/* It has only the project's file so far. */
GwEdition *gw_edition_new (GwArchive *archive);
GwEdition *gw_edition_copy (const GwEdition *edition);
void gw_edition_put (GwEdition *edition, GwRunFile *file, GwVersion *version);
/* Takes the files that only `other` has been asked for. */
void gw_edition_fill_in (GwEdition *edition, const GwEdition *other);
/* Sets the context's documents to it. */
void gw_edition_show (GwEdition *edition);
/* The GwDifferences of the files that both have been asked for. */
GPtrArray *gw_edition_compare (const GwEdition *before, const GwEdition *after);

G_END_DECLS
