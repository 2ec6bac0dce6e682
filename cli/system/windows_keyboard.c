/* A console's events need no change of its modes, so there is nothing to undo. */
#include "system/keyboard.h"

#ifdef _WIN32

#include <math.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { LONGEST_WAIT = 24 * 60 * 60, MILLISECONDS_PER_LOOK = 5 };

static HANDLE keyboard = INVALID_HANDLE_VALUE;

bool bmz_cli_open_keyboard(void) {
    keyboard = CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                           OPEN_EXISTING, 0, NULL);
    return keyboard != INVALID_HANDLE_VALUE;
}

void bmz_cli_close_keyboard(void) {
    if (keyboard != INVALID_HANDLE_VALUE) CloseHandle(keyboard);
    keyboard = INVALID_HANDLE_VALUE;
}

void bmz_cli_suspend_keyboard(void) {}
void bmz_cli_resume_keyboard(void) {}

static int key_of(const KEY_EVENT_RECORD *press) {
    switch (press->wVirtualKeyCode) {
    case VK_LEFT: return KEY_LEFT;
    case VK_RIGHT: return KEY_RIGHT;
    case VK_UP: return KEY_UP;
    case VK_DOWN: return KEY_DOWN;
    case VK_PRIOR: return KEY_PAGE_UP;
    case VK_NEXT: return KEY_PAGE_DOWN;
    case VK_HOME: return KEY_HOME;
    case VK_END: return KEY_END;
    default: return press->uChar.UnicodeChar < 128 ? press->uChar.UnicodeChar : KEY_NONE;
    }
}

int bmz_cli_wait_for_key(double seconds) {
    if (keyboard == INVALID_HANDLE_VALUE) {
        Sleep((DWORD)ceil(1000 * fmin(fmax(seconds, 0), LONGEST_WAIT)));
        return KEY_NONE;
    }
    const double until = (double)GetTickCount64() + 1000 * seconds;
    INPUT_RECORD event;
    DWORD count;
    for (; PeekConsoleInputW(keyboard, &event, 1, &count) && count == 0; Sleep(MILLISECONDS_PER_LOOK))
        if ((double)GetTickCount64() >= until) return KEY_NONE;
    if (!ReadConsoleInputW(keyboard, &event, 1, &count)) return KEY_HANG_UP;
    const bool is_press = count == 1 && event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown;
    return is_press ? key_of(&event.Event.KeyEvent) : KEY_NONE;
}

#endif
