// cmake/web/site.mts gives this name to a file that it writes.

declare module "tractrix:playground" {
  const data: import("./build_data.ts").BuildData;
  export default data;
}
