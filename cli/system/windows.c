/* Windows. Its console takes escape sequences from version 10 on. */
#include "system/system.h"

#ifdef _WIN32

#include "system/keyboard.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <shellapi.h>

enum { LONGEST_PATH = 4096, SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

static HANDLE handle_of(int descriptor) { return (HANDLE)_get_osfhandle(descriptor); }

static bool widen(const char *path, wchar_t wide[LONGEST_PATH]) {
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH) > 0;
}

static int last_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT: return EACCES;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_BROKEN_PIPE:
    case ERROR_PIPE_NOT_CONNECTED:
    case ERROR_NO_DATA: return EPIPE;
    case ERROR_INVALID_HANDLE: return EBADF;
    case ERROR_INVALID_NAME: return EINVAL;
    default: return EIO;
    }
}

/* The console outlives the process, so it is left as it was found. */
static struct {
    UINT input_page, output_page;
    HANDLE screen;
    DWORD mode;
} console;

static void restore_console(void) {
    if (console.input_page) SetConsoleCP(console.input_page);
    if (console.output_page) SetConsoleOutputCP(console.output_page);
    if (console.screen) SetConsoleMode(console.screen, console.mode);
}

static void ready_console(void) {
    if (bmz_cli_is_terminal(STANDARD_INPUT)) {
        console.input_page = GetConsoleCP();
        SetConsoleCP(CP_UTF8);
    }
    if (!bmz_cli_is_terminal(STANDARD_OUTPUT) && !bmz_cli_is_terminal(STANDARD_ERROR)) return;
    console.output_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    HANDLE screen =
        CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (!GetConsoleMode(screen, &console.mode)) return;
    console.screen = screen;
    SetConsoleMode(screen, console.mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static wchar_t target_path[LONGEST_PATH], draft_path[LONGEST_PATH];
static volatile bool draft_exists;
static const char *volatile parting_text;
static const cli_screen_switch *volatile guarded_screen;

static void write_text(int descriptor, const char *text) {
    if (text) bmz_cli_write_all(descriptor, text, strlen(text));
}

/* It runs on a thread of its own, and then the system ends the process. */
static BOOL WINAPI end_by_ctrl_c(DWORD event) {
    (void)event;
    if (draft_exists) DeleteFileW(draft_path);
    bmz_cli_suspend_keyboard();
    const cli_screen_switch *screen = guarded_screen;
    if (screen) write_text(STANDARD_OUTPUT, screen->leave);
    write_text(STANDARD_ERROR, parting_text);
    restore_console();
    return FALSE;
}

void bmz_cli_set_parting_text(const char *text) { parting_text = text; }
void bmz_cli_guard_screen(const cli_screen_switch *screen) { guarded_screen = screen; }

/* Those of main are in the system's code page, which has lost most characters. */
char **bmz_cli_begin_process(char **arguments) {
    for (int descriptor = STANDARD_INPUT; descriptor <= STANDARD_ERROR; descriptor++)
        _setmode(descriptor, _O_BINARY);
    ready_console();
    atexit(restore_console);
    SetConsoleCtrlHandler(end_by_ctrl_c, TRUE);
    int count;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    size_t bytes = 0;
    for (int i = 0; wide && i < count; i++) bytes += 3 * wcslen(wide[i]) + 1;
    arguments = wide ? calloc(((size_t)count + 1) * sizeof *arguments + bytes, 1) : NULL;
    for (int i = 0, used = 0; arguments && i < count; i++) {
        arguments[i] = (char *)(arguments + count + 1) + used;
        used += WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, arguments[i], (int)bytes - used, NULL, NULL);
    }
    LocalFree(wide);
    return arguments;
}

FILE *bmz_cli_open_to_read(const char *path) {
    wchar_t wide[LONGEST_PATH];
    if (widen(path, wide)) return _wfopen(wide, L"rb");
    errno = ENAMETOOLONG;
    return NULL;
}

int bmz_cli_write_all(int descriptor, const char *bytes, size_t count) {
    for (DWORD written; count > 0; bytes += written, count -= written)
        if (!WriteFile(handle_of(descriptor), bytes, count < 1 << 24 ? (DWORD)count : 1 << 24, &written,
                       NULL))
            return last_errno();
    return 0;
}

bool bmz_cli_wait_for_input(void) { return false; }

double bmz_cli_seconds(void) { return (double)GetTickCount64() * 1e-3; }

uint32_t bmz_cli_fresh_seed(void) {
    LARGE_INTEGER ticks;
    QueryPerformanceCounter(&ticks);
    return (uint32_t)ticks.QuadPart ^ (uint32_t)GetCurrentProcessId() << 16;
}

void *bmz_cli_allocate_dense(size_t size) { return malloc(size); }
int bmz_cli_copy_stdout(void) { return _dup(STANDARD_OUTPUT); }

cli_screen bmz_cli_window_size(int descriptor) {
    CONSOLE_SCREEN_BUFFER_INFO facts;
    if (!GetConsoleScreenBufferInfo(handle_of(descriptor), &facts)) return (cli_screen){24, 80};
    const SMALL_RECT window = facts.srWindow;
    return (cli_screen){window.Bottom - window.Top + 1, window.Right - window.Left + 1};
}

static bool is_console(HANDLE handle) {
    DWORD mode;
    return GetConsoleMode(handle, &mode);
}

/* Only Windows 10 and later can tell that two handles are of one pipe. */
static bool are_one_object(HANDLE first, HANDLE second) {
    typedef BOOL WINAPI Compare(HANDLE, HANDLE);
    const FARPROC found = GetProcAddress(GetModuleHandleW(L"kernelbase"), "CompareObjectHandles");
    return first == second || (found && ((Compare *)(void (*)(void))found)(first, second));
}

static bool lead_to_one_place(HANDLE first, HANDLE second) {
    if (are_one_object(first, second) || (is_console(first) && is_console(second))) return true;
    BY_HANDLE_FILE_INFORMATION a, b;
    return GetFileType(first) == FILE_TYPE_DISK && GetFileType(second) == FILE_TYPE_DISK &&
           GetFileInformationByHandle(first, &a) && GetFileInformationByHandle(second, &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber && a.nFileIndexHigh == b.nFileIndexHigh &&
           a.nFileIndexLow == b.nFileIndexLow;
}

static int become_output(HANDLE handle) {
    const int descriptor = _open_osfhandle((intptr_t)handle, _O_WRONLY | _O_BINARY);
    if (descriptor < 0) return errno;
    if (descriptor == STANDARD_OUTPUT) return 0;
    const int failure = _dup2(descriptor, STANDARD_OUTPUT) < 0 ? errno : 0;
    _close(descriptor);
    return failure;
}

static int create_draft(void) {
    enum { NAME_ROOM = 32 };
    wchar_t *name = NULL;
    const DWORD length = GetFullPathNameW(target_path, LONGEST_PATH - NAME_ROOM, draft_path, &name);
    if (length == 0 || length >= LONGEST_PATH - NAME_ROOM || !name) return name ? ENAMETOOLONG : EINVAL;
    for (;;) {
        _ultow(bmz_cli_fresh_seed(), wcscpy(name, L".bitmaze-") + wcslen(L".bitmaze-"), 36);
        HANDLE draft = CreateFileW(draft_path, GENERIC_WRITE, SHARE_ALL, NULL, CREATE_NEW, 0, NULL);
        draft_exists = draft != INVALID_HANDLE_VALUE;
        if (draft_exists) return become_output(draft);
        if (GetLastError() != ERROR_FILE_EXISTS) return last_errno();
    }
}

/* Opening what is there already tells whether it may be written, what it is, and where its links end. */
int bmz_cli_begin_file(const char *path) {
    if (!widen(path, target_path)) return ENAMETOOLONG;
    const DWORD attributes = GetFileAttributesW(target_path);
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY) return EISDIR;
    HANDLE earlier = CreateFileW(target_path, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (earlier == INVALID_HANDLE_VALUE) return last_errno() == ENOENT ? create_draft() : last_errno();
    if (GetFileType(earlier) != FILE_TYPE_DISK) return become_output(earlier);
    const bool is_output = lead_to_one_place(earlier, handle_of(STANDARD_OUTPUT));
    const DWORD length = GetFinalPathNameByHandleW(earlier, draft_path, LONGEST_PATH, 0);
    if (length > 0 && length < LONGEST_PATH) wcscpy(target_path, draft_path);
    CloseHandle(earlier);
    return is_output ? 0 : create_draft();
}

int bmz_cli_end_file(bool keep) {
    if (!draft_exists) return 0;
    int failure = _close(STANDARD_OUTPUT) != 0 && keep ? errno : 0;
    if (keep && !failure && !MoveFileExW(draft_path, target_path, MOVEFILE_REPLACE_EXISTING))
        failure = last_errno();
    if (!keep || failure) DeleteFileW(draft_path);
    draft_exists = false;
    return failure;
}

static bool is_open_as(HANDLE handle, const wchar_t *path) {
    HANDLE file = CreateFileW(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    const bool is_same = lead_to_one_place(file, handle);
    CloseHandle(file);
    return is_same;
}

bool bmz_cli_would_replace(const char *path) {
    if (!draft_exists) return false;
    if (!path) return is_open_as(handle_of(STANDARD_INPUT), target_path);
    /* To look at a named pipe would use up its connection. */
    static const char pipes[] = "\\\\.\\pipe\\";
    wchar_t wide[LONGEST_PATH];
    if (strncasecmp(path, pipes, strlen(pipes)) == 0 || !widen(path, wide)) return false;
    HANDLE file = CreateFileW(wide, 0, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    const bool is_target = is_open_as(file, target_path);
    CloseHandle(file);
    return is_target;
}

bool bmz_cli_is_terminal(int descriptor) { return is_console(handle_of(descriptor)); }

bool bmz_cli_takes_escapes(int descriptor) {
    DWORD mode;
    return GetConsoleMode(handle_of(descriptor), &mode) && mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING;
}

bool bmz_cli_same_file(int first, int second) {
    return first >= 0 && lead_to_one_place(handle_of(first), handle_of(second));
}

bool bmz_cli_path_exists(const char *path) {
    wchar_t wide[LONGEST_PATH];
    return widen(path, wide) && GetFileAttributesW(wide) != INVALID_FILE_ATTRIBUTES;
}

#endif
