/* A route is a text file of steps through the editor; README.md lists them. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  char *place; /* its file and line */
  char *verb;
  char *first;  /* may be empty */
  char *second; /* what follows " = ", or NULL */
} GwStep;

/* One run of the editor. Its first step is the `visit` line. */
typedef struct
{
  char *name;
  GPtrArray *steps; /* of GwStep */
} GwVisit;

/* Adds a file's visits to an array, whose items gw_visit_free() frees. */
void gw_route_read (const char *path, GPtrArray *visits);
void gw_visit_free (gpointer data);

G_END_DECLS
