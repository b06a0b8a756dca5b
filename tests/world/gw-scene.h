/* Small levels drawn as text, for the tests of worlds. Their cells are 10 pixels wide. */

#pragma once

#include "gw-test.h"
#include "world/gw-world-tools.h"

G_BEGIN_DECLS

#define AGENT 1
#define TARGET 2
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"

typedef struct
{
  const char *rows;       /* # is a wall, ~ costs 2, A is the agent and T the target */
  const char *action;     /* the agent does it, and then is Done or Failed */
  const char *chart;      /* or else, the inside of its chart */
  const char *properties; /* of the agent */
  const char *objects;
  const char *settings; /* the attributes of the project */
  const char *project;  /* and what it holds */
} GwScene;

/* Writes a.tmx, a.scxml and the project file, and returns the level's path. */
const char *gw_scene_write (const GwScene *scene);
/* What these three return is freed when the test ends. */
GwContext *gw_scene_open_project (const char *path);
GwWorld *gw_scene_load (const char *path, guint64 seed);
GwWorld *gw_scene_stage (GwScene scene);

/* The problems of a file in its project, as gw_test_problems() gives them. */
const char *gw_scene_check (const char *path);

GwPoint gw_scene_where (const GwWorld *world, GwObjectId object);
/* How far the agent is from a place, and whether that is its state. */
double gw_scene_gap (const GwWorld *world, GwPoint place);
gboolean gw_scene_is_in (const GwWorld *world, const char *state);

G_END_DECLS
