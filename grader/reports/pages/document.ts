import type { Asset } from "./assets";
import { type Content, Markup, markup } from "./markup";
import { pagePrefix } from "./names";

interface Page {
  fileName: string;
  title: string;
  style: Asset;
  script?: Asset;
  body: Content;
}

/** A complete page. Its Content Security Policy blocks all requests, and every script and style but ours. */
export function documentOf({ fileName, title, style, script, body }: Page): string {
  const policy = [
    "default-src 'none'",
    `style-src ${style.source}`,
    ...(script ? [`script-src ${script.source}`] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const rest = markup`
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${new Markup(style.code)}</style>
    </head>
    <body>
      ${body}
      ${script && markup`<script>${new Markup(script.code)}</script>`}
    </body>
    </html>\n`;
  return pagePrefix(fileName) + rest.html;
}
