/* What the formats of a test's report share. */

#pragma once

#include "cli/gw-test-command.h"

G_BEGIN_DECLS

/* Of one expectation, in the formats that people read. */
#define GW_TEST_MAX_TOLD_FAILURES 5

#define FOR_EACH_POINTER(Type, item, array)                                                        \
  for (guint item##_index = 0; item##_index < (array)->len; item##_index++)                        \
    for (const Type *(item) = (array)->pdata[item##_index]; (item) != NULL; (item) = NULL)

typedef struct
{
  guint n_tests;
  guint n_failures;
  guint n_errors;
  double seconds;
} GwTestCounts;

gboolean gw_test_has_errors (const GwScenarioResult *result);
/* The expectations, and then the faults. One that could not be played has none. */
GPtrArray *gw_test_list_judgements (const GwScenarioResult *result);
char *gw_test_describe_count (const GwScenarioResult *result, const GwJudgement *judgement);
/* On one line, with paths shortened. XML can hold no control characters, U+FFFE or U+FFFF. */
char *gw_test_flatten (const char *text);
/* It takes `text`. */
void gw_test_append_line (GString *output, const char *lead, char *text);
void gw_test_append_coverage (GString *output, const GwTestReport *report, const char *lead);
void gw_test_count_result (GwTestCounts *counts, const GwScenarioResult *result);
GwTestCounts gw_test_count_report (const GwTestReport *report);

G_END_DECLS
