// The tests run from the repository's root.
#ifndef TEST_H
#define TEST_H

#include <sonmat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(holds) check((holds), #holds, __FILE__, __LINE__)
#define OK(call) CHECK((call) == SONMAT_OK)
#define FAILS(error, call) CHECK((call) == SONMAT_ERROR_##error)
#define SAYS(text) CHECK(strstr(sonmat_last_error(), text) != NULL)

void check(bool holds, const char *text, const char *file, int line);
uint32_t find(SonmatPack pack, SonmatTable table, const char *name);
SonmatSetup versus(SonmatPack pack, const char *a, const char *b);
// Frees the setup.
SonmatBattle start(SonmatSetup setup, uint64_t seed);
// Reads up to the next event of a kind, which must have happened.
SonmatEvent next(SonmatBattle battle, SonmatEventKind kind);

void test_allocations(SonmatPack arena);
void test_campaign(void);
void test_golden_fights(void);
void test_hosting(SonmatPack arena);
void test_loading(SonmatPack arena);
void test_misuse(SonmatPack arena);
void test_rollback(SonmatPack arena);
void test_saving(SonmatPack arena);
void test_script(void);

#endif
