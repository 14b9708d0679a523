export { Utility } from "../../fixtures/provided/Utility";
