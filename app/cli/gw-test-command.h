/* The parts of `gridwit test`. Those that can fail say what is wrong. */

#pragma once

#include "cli/gw-cli.h"
#include "scenario/gw-suite.h"

G_BEGIN_DECLS

/* The scenarios of one project. */
typedef struct
{
  GwContext *context;
  GPtrArray *paths; /* up to a NULL */
  GwSuite *suite;   /* NULL until they are played */
} GwTestProject;

/* The GwTestProjects of scenarios, folders and project files. */
GPtrArray *gw_test_list_projects (const GwCli *cli, GStrv paths);

typedef struct
{
  GPtrArray *results; /* the GwScenarioResults of all the projects */
  GPtrArray *files;   /* and their GwCoveredFiles */
} GwTestReport;

void gw_test_write_tap (const GwTestReport *report, GString *text);
void gw_test_write_junit (const GwTestReport *report, GString *text);
void gw_test_write_json (const GwTestReport *report, JsonBuilder *json);
/* A message for each error, and for the first seed of each failure. */
void gw_test_say_failures (const GwTestReport *report);

/* Whether the scenarios have one level, which knows what is to be counted. */
gboolean gw_test_check_heat (const GwCli *cli, GPtrArray *projects, const GwSuiteOptions *options);
gboolean gw_test_write_heat (const GwTestProject *project, const char *path);

G_END_DECLS
