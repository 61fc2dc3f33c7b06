// The browser's client of the same API that scripts use.

import { gettext } from "./i18n.js";
import { csrfToken, pageAccount, sameAccount } from "./page-account.js";

const RETRY_DELAYS_MS = [300, 1000, 3000];
const TIMEOUT_MS = 20_000;

export class ApiError extends Error {
  /** @param {{ status: number, code: string, detail: string, errors?: Record<string, string[]> }} problem */
  constructor({ status, code, detail, errors = {} }, retryAfter = 0) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
    this.retryAfter = retryAfter;
  }

  /** True when the server said no, so nothing changed. Otherwise the request may have counted. */
  get isRefusal() {
    return this.status >= 400 && this.status < 500;
  }
}

/**
 * Why a request failed, for a message that stays on the page. Any other error is rethrown.
 * @param {unknown} error
 */
export function causeOf(error) {
  if (!(error instanceof ApiError)) throw error;
  return Object.values(error.errors).flat().join(" ") || error.message;
}

/**
 * For a request whose failure needs no message. Any other error is a bug, and is rethrown.
 * @param {unknown} error
 */
export function ignoreApiError(error) {
  if (!(error instanceof ApiError)) throw error;
}

/** `crypto.randomUUID` needs https, which a site on a home network may not have. */
export function randomHex(bytes = 16) {
  const values = [...crypto.getRandomValues(new Uint8Array(bytes))];
  return values.map((value) => value.toString(16).padStart(2, "0")).join("");
}

/** The headers that every request to the API carries. */
export function commonHeaders() {
  return {
    "Accept-Language": document.documentElement.lang,
    "X-CSRFToken": csrfToken(),
    "X-Page-Account": pageAccount(),
  };
}

/**
 * @typedef {object} Options
 * @property {string | null} [key] a POST's Idempotency-Key: pass the same one to repeat a request
 *   that failed, or null for none
 * @property {boolean} [retry] false sends it only once
 * @property {boolean} [keepalive] lets the request outlive the page
 * @property {Record<string, string>} [headers]
 * @property {(headers: Headers) => void} [onHeaders] gets those of an answer that went well
 */

/**
 * Send a request, and repeat it after a failure. A POST's key keeps it from counting twice.
 * While another account is signed in, it waits for the page's own.
 * @param {"GET" | "POST" | "PATCH" | "DELETE"} method
 * @param {string} route below /api/v1/, or a list's `next`
 * @param {object} [body]
 * @param {Options} [options]
 * @returns {Promise<any>} rejects with an ApiError
 */
export async function request(method, route, body, options = {}) {
  const { key = method === "POST" ? randomHex() : null, retry = true, keepalive } = options;
  const delays = retry ? [...RETRY_DELAYS_MS] : [];
  const { pathname, search } = new URL(route, `${location.origin}/api/v1/`);
  for (;;) {
    try {
      return await send(
        pathname + search,
        {
          method,
          keepalive,
          body: body && JSON.stringify(body),
          headers: {
            ...commonHeaders(),
            ...options.headers,
            ...(body && { "Content-Type": "application/json" }),
            ...(key && { "Idempotency-Key": key }),
          },
        },
        options.onHeaders,
      );
    } catch (error) {
      if (error instanceof ApiError && error.code === "account_changed") {
        if (await sameAccount()) continue;
        throw offlineError();
      }
      const delay = delays.shift();
      if (!delay || (error instanceof ApiError && error.isRefusal)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}

/**
 * @param {string} url
 * @param {RequestInit} init
 * @param {Options["onHeaders"]} onHeaders
 */
async function send(url, init, onHeaders) {
  let response;
  let text;
  try {
    response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    text = await response.text();
  } catch {
    throw offlineError();
  }
  if (response.ok) onHeaders?.(response.headers);
  return readAnswer(response.status, text, Number(response.headers.get("Retry-After")));
}

export function offlineError() {
  const detail = gettext("No connection to the server. Check your network and try again.");
  return new ApiError({ status: 0, code: "offline", detail });
}

/**
 * @param {number} status
 * @param {string} text
 */
export function readAnswer(status, text, retryAfter = 0) {
  if (status === 204) return null;
  let answer;
  try {
    answer = JSON.parse(text);
  } catch {
    // A proxy's page, or a Wi-Fi portal's.
    const detail = gettext("The server did not answer properly. Try again in a moment.");
    throw new ApiError({ status, code: "bad_answer", detail });
  }
  if (status >= 400) throw new ApiError({ ...answer, status }, retryAfter);
  return answer;
}

/** @param {string} route */
export const get = (route) => request("GET", route);

/**
 * @param {string} route of a list
 * @returns {Promise<any[]>} the results of all its pages
 */
export async function everyPage(route) {
  const { results, next } = await get(route);
  return next ? [...results, ...(await everyPage(next))] : results;
}

/**
 * @param {string} route
 * @param {object} [body]
 * @param {Options} [options]
 */
export const post = (route, body, options) => request("POST", route, body, options);
