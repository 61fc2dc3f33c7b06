// Sends files to the API. Unlike fetch, XMLHttpRequest tells how much of the body has gone.

import { ApiError, commonHeaders, offlineError, readAnswer } from "../tabuleiro/api.js";
import { sameAccount } from "../tabuleiro/page-account.js";

/** @typedef {{ onProgress?: (share: number) => void, signal?: AbortSignal }} Options */

/**
 * While another account is signed in, the files wait for the page's own.
 * @param {string} route below /api/v1/
 * @param {File[]} files
 * @param {Options} [options]
 * @returns {Promise<any>} rejects with an ApiError
 */
export async function upload(route, files, options = {}) {
  const { signal } = options;
  const cancelled = new Promise((resolve) => signal?.addEventListener("abort", resolve));
  for (;;) {
    // Asked first, so that a large file is not sent only to be refused.
    if (!(await Promise.race([sameAccount(), cancelled])) || signal?.aborted) throw offlineError();
    try {
      return await send(route, files, options);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "account_changed")) throw error;
      options.onProgress?.(0);
    }
  }
}

/** @type {(route: string, files: File[], options: Options) => Promise<any>} */
async function send(route, files, { onProgress, signal }) {
  const body = new FormData();
  for (const file of files) body.append("file", file);
  const sending = new XMLHttpRequest();
  sending.open("POST", `/api/v1/${route}`);
  for (const [name, value] of Object.entries(commonHeaders())) {
    sending.setRequestHeader(name, value);
  }
  sending.upload.addEventListener("progress", ({ loaded, total }) => onProgress?.(loaded / total));
  signal?.addEventListener("abort", () => sending.abort());
  await new Promise((resolve) => {
    sending.addEventListener("loadend", resolve);
    sending.send(body);
  });
  if (sending.status === 0) throw offlineError();
  return readAnswer(sending.status, sending.responseText);
}

/**
 * Hand over what is picked in a file input, even the same file twice.
 * @param {HTMLElement} button opens the hidden input
 * @param {HTMLInputElement} input
 * @param {(files: File[]) => void} take
 */
export function onFilesPicked(button, input, take) {
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) take(files);
  });
}
